# The words before a trade that say whose it is, as cues. Model-written.
i_am: |
  im|am|this|its|אני|כאן|זה|זאת|מדברת?
you_are: |
  youre|ur|you|u|אתה
