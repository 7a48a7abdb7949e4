# Words of a number that is read out, beside the language tables' one to ten.
words: |
  zero oh o nought double triple dash dot point hundred thousand
  אפס מקף נקודה מאה אלף
