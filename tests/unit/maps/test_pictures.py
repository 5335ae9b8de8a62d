"""What the decoding process makes of each kind of file. It is called directly, because a process is slow to start."""

import base64
import io
import random

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat, PngImagePlugin

from tests.support.pictures import RED, WHITE, png_claiming, red_corner, saved
from umpire.maps import picture_process

pytestmark = pytest.mark.slow


def converted(content):
    reply = picture_process.reply_to(content)
    picture = base64.b64decode(reply["content"])
    image = Image.open(io.BytesIO(picture))
    assert (image.size, image.get_format_mimetype()) == ((reply["width"], reply["height"]), reply["media_type"])
    assert max(image.size) <= 4096
    assert len(picture) <= 2_000_000
    assert not [key for key in image.info if not key.startswith("jfif")]
    return image


def assert_red_only_at(image, corner):
    for x, y in ((1, 1), (3, 1), (1, 3), (3, 3)):
        found = image.getpixel((image.width * x // 4, image.height * y // 4))
        assert found == pytest.approx(RED if (x, y) == corner else WHITE, abs=12)


def pdf(change=lambda _document: None):
    document, file = pdfium.PdfDocument(saved(red_corner(), "PDF")), io.BytesIO()
    change(document)
    document.save(file)
    return file.getvalue()


def cut_out():
    image = Image.new("RGBA", (80, 40), (0, 0, 0, 0))
    image.paste((*RED, 255), (0, 0, 40, 20))
    return image


def with_text():
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", "Tom Hale")
    return saved(red_corner(), "PNG", pnginfo=notes, dpi=(300, 300))


BLACK_FRAME = {"save_all": True, "append_images": [Image.new("RGB", (80, 40))]}
SAME_PICTURE = {
    "text in a PNG": with_text,
    "transparent": lambda: saved(cut_out(), "PNG"),
    "transparent palette": lambda: saved(cut_out().quantize(), "PNG"),
    "palette": lambda: saved(red_corner().quantize(), "PNG"),
    "CMYK": lambda: saved(red_corner().convert("CMYK"), "JPEG", comment="Tom Hale"),
    "damaged colour profile": lambda: saved(red_corner(), "JPEG", icc_profile=b"nonsense"),
    "damaged EXIF": lambda: saved(red_corner(), "JPEG", exif=b"Exif\0\0nonsense"),
    "animated PNG": lambda: saved(red_corner(), "PNG", **BLACK_FRAME),
    "animated WebP": lambda: saved(red_corner(), "WEBP", lossless=True, **BLACK_FRAME),
    "two pictures in a JPEG": lambda: saved(red_corner(), "MPO", **BLACK_FRAME),
}


@pytest.mark.parametrize("name", SAME_PICTURE)
def test_each_way_of_saving_gives_the_same_picture(name):
    image = converted(SAME_PICTURE[name]())
    assert image.size == (80, 40)
    assert_red_only_at(image, (1, 1))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(("orientation", "corner"), [(3, (3, 3)), (6, (3, 1)), (7, (3, 3)), (8, (1, 3))])
def test_a_photo_is_turned_upright(kind, orientation, corner):
    exif = Image.Exif()
    exif[0x0112] = orientation
    exif.get_ifd(0x8825)[1] = "N"
    image = converted(saved(red_corner(), kind, exif=exif))
    assert image.size == ((80, 40) if orientation == 3 else (40, 80))
    assert_red_only_at(image, corner)


def test_sixteen_bit_greys_keep_their_shade():
    assert converted(saved(Image.new("I;16", (8, 8), 100 * 257), "PNG")).getpixel((4, 4)) == (100, 100, 100)


def test_a_pdf_gives_its_first_page_as_it_is_shown():
    def turn_and_add_a_page(document):
        document[0].set_rotation(90)
        document.new_page(100, 100)

    image = converted(pdf(turn_and_add_a_page))
    assert image.size == (2048, 4096)
    assert_red_only_at(image, (3, 1))


def test_a_huge_page_is_drawn_at_the_usual_size():
    assert converted(pdf(lambda document: document[0].set_mediabox(0, 0, 1e6, 1e5))).size == (4096, 410)


def test_noise_is_made_to_fit():
    noise = Image.frombytes("RGB", (3000, 3000), random.Random(1).randbytes(27_000_000))
    assert converted(saved(noise, "JPEG", quality=90)).width > 2000


def test_small_print_on_a_scan_stays_sharp():
    paper = Image.frombytes("L", (4096, 1024), random.Random(1).randbytes(4096 * 1024)).point(lambda v: 215 + v // 8)
    scan = Image.merge("RGB", [paper, paper.rotate(180), paper.transpose(Image.Transpose.FLIP_TOP_BOTTOM)])
    ImageDraw.Draw(scan).text((10, 10), "Long Wood 200 yards", fill=RED, font=ImageFont.load_default(11))
    words = (10, 10, 120, 24)
    kept = converted(saved(scan, "PNG", compress_level=0))
    assert kept.size == scan.size
    # The print is about 160 levels darker than the paper.
    assert ImageStat.Stat(ImageChops.difference(kept.crop(words), scan.crop(words)).convert("L")).mean[0] < 16


def test_a_thin_line_survives_shrinking():
    image = Image.new("1", (12_288, 30), 1)
    image.paste(0, (6_000, 0, 6_001, 30))
    assert converted(saved(image, "PNG")).convert("L").getextrema()[0] < 200


def locked_pdf():
    lock = b"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(" + b"o" * 32 + b")/U(" + b"u" * 32 + b")>>/Root"
    return pdf().replace(b"/Root", lock)


def pdf_of_a_huge_picture():
    return saved(red_corner().convert("P"), "PDF").replace(b"/Width 80\n/Height 40", b"/Width 20000/Height 20000")


REFUSALS = {
    "not a PNG, JPEG, WebP or PDF": [lambda: b"name,side", lambda: saved(red_corner(), "GIF")],
    "cut short": [
        lambda: saved(red_corner((800, 400)), "JPEG")[:-2000],
        lambda: saved(red_corner((800, 400)), "PNG")[:-500],
        lambda: saved(red_corner((800, 400)), "WEBP")[:-200],
        lambda: pdf()[:300],
    ],
    "has no pages": [lambda: pdf(lambda document: document.del_page(0))],
    "locked with a password": [locked_pdf],
    "Export it as a JPEG": [lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"],
    "too large: 20,000 by 20,000 pixels": [lambda: png_claiming(20_000, 20_000), pdf_of_a_huge_picture],
    "too large: 1 by 9,000,000 pixels": [lambda: png_claiming(1, 9_000_000)],
}


@pytest.mark.parametrize(("words", "file"), [(words, file) for words, files in REFUSALS.items() for file in files])
def test_a_refusal_names_its_cause(words, file):
    reply = picture_process.reply_to(file())
    assert words in reply["refusal"]
    assert reply["too_large"] == words.startswith("too large")
