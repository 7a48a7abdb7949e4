unexpected:
  en: "That failed unexpectedly. Try again. If it fails again, the window in which Mizeh was started says where."
  he: >-
    הפעולה נכשלה מסיבה לא צפויה. כדאי לנסות שוב. אם היא תיכשל שוב, הפרטים מופיעים בחלון שבו התוכנה הופעלה.
interrupted:
  en: "Mizeh was stopped before that had finished: start it, and try again."
  he: >-
    התוכנה נעצרה לפני שהפעולה הסתיימה. יש להפעיל אותה ולנסות שוב.
no_messages:
  en: That chat holds no messages.
  he: >-
    אין הודעות בצ׳אט הזה.
