"""What the server answers, and whom."""

import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from support import BRANCH, CORPUS, run
from takusen.lint.rules import RULES
from takusen.workbench import MAX_FILE_BYTES, Desk, create_app

SHEET = f"Name,Type,訳文\nAsh Scout,Creature,{BRANCH}\n"


@pytest.fixture
def client():
    return create_app(Desk(list(RULES.values()))).test_client()


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "localhost.example"},
        {"Origin": "http://cards.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(client, headers):
    assert client.post("/api/check", json={"text": "飛行"}, headers={"Origin": "http://localhost"}).status_code == 200
    assert client.post("/api/check", json={"text": "飛行"}, headers=headers).status_code in (400, 403)
    assert client.get("/api/start", headers=headers).status_code in (400, 403)


def test_no_file_is_read_by_its_name(client):
    assert client.get("/static/../app.py").status_code == client.get("/static/..%2fapp.py").status_code == 404
    assert client.post("/api/files", query_string={"name": CORPUS / "reflexive.jsonl"}).status_code == 422
    assert client.post("/api/search", json={"query": "when", "file": str(CORPUS)}).status_code == 404


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b'{"text": 1}', 400), (b'{"text": "\xff"}', 400), (b" " * 300_000, 413)],
    ids=["cut", "typed", "encoded", "large"],
)
def test_a_bad_question_gets_its_cause(client, body, status):
    response = client.post("/api/check", data=body)
    assert (response.status_code, list(response.json)) == (status, ["error"])


def test_a_row_that_the_file_lacks(client):
    file = client.post("/api/files?name=a.csv", data=SHEET).json
    assert client.post("/api/check", json={"text": "飛行", "file": file, "row": 1}).status_code == 400
    assert client.post(f"/api/files/{file}/download", json={"1": "飛行"}).status_code == 400


def test_edits_outlast_changes_to_other_rows(client):
    def keys(sheet):
        file = client.post("/api/files?name=a.csv", data=sheet).json
        return [row["key"] for row in client.get(f"/api/files/{file}").json["rows"]]

    assert keys(SHEET.replace("\n", "\nAsh Bird,Creature,飛行\n", 1))[1:] == keys(SHEET)
    assert keys(SHEET) != keys(SHEET.replace("1", "2"))


def test_the_server_is_on_loopback_and_takes_no_huge_request(serve):
    address = urlsplit(serve())
    assert address.hostname == "127.0.0.1"
    connection = HTTPConnection(address.netloc, timeout=60)
    connection.request("POST", "/api/files?name=a.csv", headers={"Content-Length": str(MAX_FILE_BYTES + 1)})
    assert connection.getresponse().status == 413
    connection.close()


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("serve", "--no-browser", "--isolated", "--port", taken.getsockname()[1])
    assert (result.exit_code, "it is in use" in result.stderr) == (2, True)
