import os

# Messages follow the locale, and the tests expect the English ones.
os.environ["LC_ALL"] = "C.UTF-8"
