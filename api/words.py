def rotate(): pass
def word(): pass
