"""Draws the home screen's icons from the page's icon.svg: `python -m tools.draw_icons`."""

from playwright.sync_api import sync_playwright

from casino.web.pages import STATIC
from tests.web.engines import chromium_program

NIGHT = "#0b151c"
# Each with its side, the chip's share of that, and what lies behind it. Android may cut a maskable
# icon down to a circle of 80%, and iOS paints whatever is transparent black.
ICONS = {
    "192.png": (192, 100, "none"),
    "512.png": (512, 100, "none"),
    "maskable.png": (512, 72, NIGHT),
    "apple-touch.png": (180, 80, NIGHT),
}


def main() -> None:
    chip = (STATIC / "icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_program()).new_page()
        for name, (side, share, background) in ICONS.items():
            page.set_viewport_size({"width": side, "height": side})
            page.set_content(
                f"<style>html {{ background: {background} }}"
                f"svg {{ position: fixed; inset: 0; margin: auto; width: {share}% }}</style>{chip}"
            )
            page.screenshot(path=STATIC / "icons" / name, omit_background=True)


if __name__ == "__main__":
    main()
