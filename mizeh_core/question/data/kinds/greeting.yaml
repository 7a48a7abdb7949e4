# Hello, and nothing else. Model-written.
en:
  - "(hi|hello|hey|yo|hiya|heya|howdy|hii|heyy|hola|shalom|greetings|sup|hey hey) [there|mizeh|bot|man|buddy|again]"
  - "[hi|hey|hello] (good (morning|evening|afternoon|day)|morning|evening|gm) [mizeh|to you]"
  - "[hi|hey|hello|yo|good morning] (how are <you> [doing]|how r u|how's it going|what's up|wassup|whassup|how do you do|how are things)"
  - "[hi|hey|hello] ([are] <you> (there|here|awake|alive)|anyone there|anybody home)"
  - "(test|testing|ping)"
  - "[hi|hey] i'm back"
he:
  - "[היי] חזרתי"
  - "(היי|הי|הלו|אהלן|שלום|הייי|יו|אהלן וסהלן|שלום שלום|שלום רב) [לך|אחי|גבר|חבר|בוט|שוב]"
  - "[היי|שלום|אהלן] (בוקר טוב|ערב טוב|צהריים טובים|בוקר אור|בוקר|שבוע טוב|שבת שלום|חג שמח) [לך|אחי]"
  - "[היי|הי|שלום|אהלן|בוקר טוב] (מה נשמע|מה שלומך|מה קורה|מה המצב|מה העניינים|מה הולך|מה איתך|מנשמע|איך הולך) [אחי|גבר]"
  - "[היי|הלו] (אתה פה|אתה שם|את פה|את שם|אתה כאן|יש פה מישהו|בדיקה)"
