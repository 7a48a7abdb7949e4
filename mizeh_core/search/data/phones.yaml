# What a question calls the phone number that it quotes. The message with the number need not say so.
names: |
  number phone telephone mobile cell
  מספר המספר טלפון הטלפון נייד הנייד
