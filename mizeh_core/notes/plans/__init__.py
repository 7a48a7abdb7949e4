"""The plans of one chat, as they stand once every later message has had its say.

A plan is proposed, haggled over and agreed, and may then be moved or called off. It is agreed only when one side has
said yes to the other's time, when both want to meet and the last hour met no objection, or when it is an appointment
that was put to the owner.

`slots.py` finds a message's days and hours, `remark.py` says what it does with them, `draft.py` is one plan in the
making, and `reader.py` walks the chat.
"""
