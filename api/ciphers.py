cipher=CipherResult=None
