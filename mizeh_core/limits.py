"""Limits on input, set well above real use. docs/limits.md states them."""

MEGABYTE = 1024 * 1024

FILE_BYTES = 500 * MEGABYTE
ZIP_UNPACKED_BYTES = 20_000 * MEGABYTE
ZIP_MEMBERS = 200_000
DOCUMENT_CHARACTERS = 20_000_000
LINE_CHARACTERS = 1_000_000
QUESTION_CHARACTERS = 2_000
REQUEST_BYTES = 10 * MEGABYTE

# A bigger one is not refused, but goes to a temporary file.
INNER_ZIP_IN_MEMORY = 200 * MEGABYTE
