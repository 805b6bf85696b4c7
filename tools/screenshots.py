"""Render every screen and state, and a contact sheet of each animation. --readme remakes the README's pictures."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.core.house.settings import read_size
from tools.films import FILMS, Film
from tools.tours import TOURS
from tools.tours.tour import Size

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
README_STATES = (
    "lobby", "table-win", "salon", "blackjack-result", "poker-advice", "school", "cashier-summary", "challenge-offer",
    "holdem-advice", "french-bets", "tools-systems", "craps-bets", "slots-express", "baccarat-result",
)  # fmt: skip
README_FILM = "french-spin"
FILM_RATE = 20


def _image(surface: pygame.Surface, width: int | None = None) -> Image.Image:
    image = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
    return image.resize((width, image.height * width // image.width), Image.Resampling.LANCZOS) if width else image


def _frames(film: Film, size: Size, count: int, width: int) -> Iterator[Image.Image]:
    driver = film.begin(size)
    for _ in range(count):
        yield _image(driver.draw(), width)
        driver.wait(film.seconds / count)


def contact_sheet(film: Film, size: Size) -> Image.Image:
    frames = list(_frames(film, size, 24, 480))
    sheet = Image.new("RGB", (4 * frames[0].width, 6 * frames[0].height))
    for place, frame in enumerate(frames):
        sheet.paste(frame, (place % 4 * frame.width, place // 4 * frame.height))
    return sheet


def remake_readme_pictures() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    for tour in TOURS:
        for name, driver in tour((1600, 900)):
            if name in README_STATES:
                driver.wait(0.2)
                _image(driver.draw()).save(PICTURES / f"{name}.jpg", quality=88, subsampling=0)
    film = FILMS[README_FILM]
    first, *rest = _frames(film, (1280, 720), round(film.seconds * FILM_RATE), 880)
    first.save(PICTURES / "spin.webp", save_all=True, append_images=rest, duration=1000 // FILM_RATE, quality=68)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=read_size, default=(1920, 1080), metavar="WxH")
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"), metavar="FOLDER")
    parser.add_argument("--only", choices=[*(tour.__name__ for tour in TOURS), "films"], nargs="+")
    parser.add_argument("--readme", action="store_true")
    arguments = parser.parse_args()
    if arguments.readme:
        remake_readme_pictures()
        return
    arguments.out.mkdir(parents=True, exist_ok=True)
    for tour in TOURS:
        if not arguments.only or tour.__name__ in arguments.only:
            for name, driver in tour(arguments.size):
                driver.wait(0.2)  # for a caption to appear
                _image(driver.draw()).save(arguments.out / f"{name}.png", compress_level=1)
    if not arguments.only or "films" in arguments.only:
        for name, film in FILMS.items():
            contact_sheet(film, arguments.size).save(arguments.out / f"film-{name}.png", compress_level=1)
    print(f"The pictures are in {arguments.out}")


if __name__ == "__main__":
    main()
