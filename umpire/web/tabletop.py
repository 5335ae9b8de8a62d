"""The page of the tabletop section. It is a bundle of its own, so the field app carries none of it."""

from flask import Blueprint, render_template

from umpire.rulebooks.files import read_toml
from umpire.rules.tabletop import GAMES

blueprint = Blueprint("tabletop", __name__)


@blueprint.get("/tabletop", strict_slashes=False)
def page(root: str = "/") -> str:
    books = {book_id: read_toml(book_id) for book_id in GAMES}
    games = [{"id": book_id, "title": book["title"], "about": book["about"]} for book_id, book in books.items()]
    return render_template("public/tabletop.html", games=games, root=root)
