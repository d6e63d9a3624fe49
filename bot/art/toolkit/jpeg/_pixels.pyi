from PIL import Image

class Pixels:
    def __init__(self, image: Image.Image) -> None: ...
