"""The page's jobs, done in Chromium as a translator would."""

import pytest

from support import BRANCH, CORPUS, REFLEXIVE

ENGLISH = "Whenever this creature attacks, you may pay {1}. When you do, draw a card."
MARKUP = "<img src=x onerror=alert(1)>"
SHEET = f"""Name,Type,Oracle,訳文,備考
Ash Bird,Creature,Flying,飛行,生贄
Ash Scout,Creature,"{ENGLISH}",{BRANCH},
Ash Cup,Artifact,{{T}}: Scry 2.,{{T}}：占術２。,
Ash Cub,Creature,Haste,,
{MARKUP},Artifact,{MARKUP},{{T}}：{MARKUP}を歌う。,
"""
ALT, CONTROL, DOWN, UP, ENTER = "\ue00a", "\ue009", "\ue015", "\ue013", "\ue007"


class Page:
    def __init__(self, browser):
        self.browser = browser

    def __call__(self, selector):
        self.until(lambda: self.browser.find_elements("css selector", selector))
        return self.browser.find_element("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.value || one.textContent)"
        return self.browser.execute_script(script, selector)

    def until(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        return WebDriverWait(self.browser, 20, 0.03).until(lambda _: condition())

    def shows(self, selector, *wanted):
        try:
            self.until(lambda: self.texts(selector) == list(wanted))
        finally:
            assert self.texts(selector) == list(wanted)

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def point_at(self, selector):
        from selenium.webdriver import ActionChains

        ActionChains(self.browser, 0).move_to_element(self(selector)).perform()

    def downloaded(self, name):
        path = self.browser.downloads / name
        self.until(lambda: path.exists() and path.stat().st_size)
        content = path.read_bytes()
        path.unlink()
        return content


@pytest.fixture(scope="module")
def addresses(serve, tmp_path_factory):
    sheet = tmp_path_factory.mktemp("given") / "訳稿.csv"
    sheet.write_bytes(SHEET.encode("cp932"))
    return {"bare": serve("--lang", "en"), "file": serve(sheet, "--lang", "en", "--search", CORPUS)}


@pytest.fixture
def visit(browser, addresses):
    def opened(name):
        browser.get(addresses[name])
        page = Page(browser)
        page.shows("#to-search", "Search")
        return page

    yield opened
    loaded = browser.execute_script("localStorage.clear(); return performance.getEntriesByType('resource')")
    browser.get("about:blank")
    assert [entry["name"] for entry in loaded if not entry["name"].startswith(tuple(addresses.values()))] == []
    assert [entry["message"] for entry in browser.get_log("browser") if "status of 4" not in entry["message"]] == []


def test_typing_gives_a_verdict_marks_and_a_fix(visit):
    page = visit("bare")
    page("#japanese").send_keys(BRANCH)
    page.shows("#verdict", "No English")
    page("#english").send_keys(ENGLISH)
    page.shows(".editor mark.error", "そうしたなら、", "When you do,")
    branch = page("[data-kind=if_you_do]").value_of_css_property("border-left-style")
    page(".fix").click()
    page.shows("#verdict", "Clean")
    page.shows("#japanese", REFLEXIVE)
    assert page("[data-kind=reflexive_trigger]").value_of_css_property("border-left-style") != branch
    page.point_at("[data-kind=draw] > summary")
    page.shows(".editor .lit", "あなた", "カード１枚を引く")
    page.press(CONTROL, "z")
    page.shows("#verdict", "Errors or warnings")
    page.browser.refresh()
    page.shows("#japanese, #english", BRANCH, ENGLISH)


def test_a_fix_finds_its_place_after_characters_beyond_the_basic_plane(visit):
    page = visit("bare")
    page("#japanese").click()
    page.browser.execute_cdp_cmd("Input.insertText", {"text": "𠮷𠮷 ― {T}：カード１枚をドローする。"})
    page.shows(".editor mark.warning", "ドローする")
    page(".fix").click()
    page.shows("#japanese", "𠮷𠮷 ― {T}：カード１枚を引く。")


def test_nothing_is_asked_or_done_while_an_ime_composes(visit):
    page = visit("bare")
    page("#japanese").click()
    checks = "return performance.getEntriesByType('resource').filter((one) => one.name.endsWith('check')).length"
    for text in ("ひ", "ひこう"):
        page.browser.execute_cdp_cmd("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    page.shows("#japanese", "ひこう")
    page.browser.execute_cdp_cmd("Input.insertText", {"text": "飛行"})
    page.shows("#rendering", "Flying")
    assert page.browser.execute_script(checks) == 1


def test_the_language_changes_everywhere_and_stays(visit):
    page = visit("bare")
    page("#japanese").send_keys("{T}：それをくすぐる。")
    page("#language").click()
    page.shows("#remarks p:first-child", "要確認 「くすぐる」は辞書にない語です")
    page.browser.refresh()
    page.shows("#to-search, #verdict", "英語なし", "用例検索")


def test_a_file_is_corrected_from_the_keyboard(visit):
    page = visit("file")
    page.shows("#tally, #title", "4 of 5 need a look · 0 edited", "Ash Scout")
    page.shows("#verdict", "Errors or warnings")
    page.press(CONTROL, ENTER)
    page.shows("#verdict", "Clean")
    page.press(ALT, DOWN)
    page.press(ALT, DOWN)
    page.shows("#title, #verdict", "Ash Cub", "No Japanese")
    page.press("速攻")
    page.browser.refresh()
    page.shows("#tally, #title, #japanese", "2 of 5 need a look · 2 edited", "Ash Cub", "速攻")
    page.press(ALT, UP)
    page.shows("#title", "Ash Cup")
    page.press(CONTROL, "s")
    wanted = SHEET.replace(BRANCH, REFLEXIVE).replace("Haste,,", 'Haste,"速攻",')
    assert page.downloaded("訳稿.csv") == wanted.encode("cp932")


def test_a_dropped_file_is_fixed_at_once_and_outlasts_a_reload(visit):
    page = visit("bare")
    drop = """const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([arguments[0]], "dropped.csv"));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));"""
    page.browser.execute_script(drop, SHEET)
    page("#fix-file:not([hidden])").click()
    page.browser.refresh()
    page.shows("#tally", "2 of 5 need a look · 2 edited")
    page("#download").click()
    assert page.downloaded("dropped.csv").decode() == SHEET.replace(BRANCH, REFLEXIVE).replace("２。", "２を行う。")


def test_a_file_that_is_no_cards_is_named(visit, tmp_path):
    page = visit("bare")
    (tmp_path / "notes.txt").write_text("nothing here")
    page("#file").send_keys(str(tmp_path / "notes.txt"))
    assert page("#notice:not([hidden]) p").text.startswith("notes.txt: ")


def test_card_text_stays_text_and_a_card_can_be_passed(visit):
    page = visit("file")
    page.shows("#tally", "4 of 5 need a look · 0 edited")
    page("#filter").send_keys("onerror")
    page("#next").click()
    page.shows("#title, #english", MARKUP, MARKUP)
    page("#approval:not([hidden]) input").click()
    page.shows("#tally", "3 of 5 need a look · 0 edited")
    assert page.texts("#panes img") == []


def test_the_selection_is_searched_for(visit):
    page = visit("file")
    page.shows("#title", "Ash Scout")
    start = ENGLISH.index("When you do")
    page.browser.execute_script(
        f"const e = document.all.english; e.focus(); e.setSelectionRange({start}, {start + 11})"
    )
    page.press(CONTROL, "k")
    assert "そうしたとき" in page("#wordings button").text
    assert set(page.texts("#hits [lang=en] mark")) == {"When you do"}
    page("#kind option[value=if_you_do]").click()
    page.until(lambda: "そうしたなら" in "".join(page.texts("#wordings button")))
