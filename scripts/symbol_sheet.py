"""Draws the manual's cards: a sheet of every symbol by family, and each special card by itself.

Usage: uv run python scripts/symbol_sheet.py
"""

from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from jungle_motion.drawing.cards.faces import card_back, card_face
from jungle_motion.games.cards.view.layout.tables import card_pixels
from jungle_motion.resources import ASSETS
from jungle_motion.rules.cards import FAMILIES, Colour, Plain, Special

IMAGES = Path(__file__).parents[1] / "docs" / "images"
CARD = card_pixels(8, (1280, 720))
GAP, CAPTION, MARGIN = 10, 30, 32
BLOCK = 5 * (CARD + GAP) - GAP + MARGIN
ROW = CARD + CAPTION + GAP

Captioned = list[tuple[str, Surface]]


def draw_row(sheet: Surface, cards: Captioned, column: int, row: int) -> None:
    font = pygame.Font(ASSETS / "fonts" / "Nunito-Black.ttf", 17)
    for place, (caption, card) in enumerate(cards):
        spot = sheet.blit(
            card, (MARGIN + column * BLOCK + place * (CARD + GAP), MARGIN + row * ROW)
        )
        text = font.render(caption, True, "#fff6e0")
        sheet.blit(text, text.get_rect(midtop=spot.move(0, 3).midbottom))


def draw_sheet() -> Surface:
    pygame.font.init()
    sheet = Surface((MARGIN + 2 * BLOCK - CARD - GAP, MARGIN + 7 * ROW + GAP))
    sheet.fill("#1c5a52")
    for index, (family, colour) in enumerate(zip(FAMILIES, cycle(Colour))):
        cards = [(str(symbol), card_face(Plain(symbol, colour), CARD)) for symbol in family]
        draw_row(sheet, cards, *divmod(index, 6))
    colours = [(colour.name.lower(), card_face(Plain(46, colour), CARD)) for colour in Colour]
    draw_row(sheet, colours, 0, 6)
    draw_row(sheet, [("back", card_back(CARD))], 1, 6)
    return sheet


def save(picture: Surface, path: Path) -> None:
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    # The art is flat, so a palette loses little and keeps the file small.
    image.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def main() -> None:
    save(draw_sheet(), IMAGES / "symbols.png")
    (IMAGES / "cards").mkdir(exist_ok=True)
    for card in Special:
        save(card_face(card, 96), IMAGES / "cards" / f"{card}.png")


if __name__ == "__main__":
    main()
