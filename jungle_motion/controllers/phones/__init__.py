"""Phones as controllers, through a page that the game serves. docs/phones.md has the design."""
