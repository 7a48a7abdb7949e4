"""The text in photos and scans, through the `tesseract` program."""
