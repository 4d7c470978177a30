def cipher():
    "x"
