"""Checks that a screen suits gloves, a narrow phone and a screen reader."""

from tests.support.twin import MODULES

_SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter((target) => target.checkVisibility() && getComputedStyle(target).display !== "inline")
  .map((target) => [target, [target, ...(target.labels ?? [])].map((part) => part.getBoundingClientRect())])
  .filter(([, boxes]) => boxes.every((box) => box.width < 43.5 || box.height < 43.5))
  .map(([target]) => target.outerHTML.slice(0, 120))"""
# A long name may have to break. A time or an ordinary word that does so is in too narrow a box.
_SPLIT_WORDS = r"""() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), word = new Range(), split = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen, svg")) continue;
    for (const found of text.data.matchAll(/(?<!\S)[\p{L}\d:]{2,12}(?!\S)/gu)) {
      word.setStart(text, found.index);
      word.setEnd(text, found.index + found[0].length);
      if (new Set([...word.getClientRects()].map((line) => line.top)).size > 1) split.push(found[0]);
    }
  }
  return split;
}"""
# Words that run out of their box, and boxes squeezed until their words stand in a column. An ellipsis is deliberate.
_MISFITS = """() => [...document.querySelectorAll("html, main *")]
  .filter((box) => box.checkVisibility() && !box.closest("svg, input, select, .unseen"))
  .filter((box) => box.clientWidth && getComputedStyle(box).textOverflow !== "ellipsis")
  .filter((box) => box.scrollWidth > box.clientWidth + 1 || (box.clientWidth < 90 && box.clientHeight > 150))
  .map((box) => box.outerHTML.slice(0, 120))"""


def misfits_on(page):
    return page.evaluate(_MISFITS)


def split_words_on(page):
    return page.evaluate(_SPLIT_WORDS)


def wait_until_drawn(page):
    page.wait_for_function("() => document.querySelector('main h1') && !document.querySelector('[aria-busy=true]')")


def check_screen(page):
    """axe finds nothing, no target is under 44 px (links inside a sentence apart), and nothing spills or splits."""
    wait_until_drawn(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text())
    found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then((all) => all.violations)")
    assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
    assert page.evaluate(_SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert split_words_on(page) == []
