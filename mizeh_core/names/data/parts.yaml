# Words in a saved name that are not the name.
titles: |
  dr mr mrs ms miss prof professor adv rabbi sir cpa
  ד"ר דר' דוקטור עו"ד עוה"ד רו"ח פרופ פרופ' פרופסור מר גב' גברת הרב
labels: |
  work home mobile cell new old office ltd inc llc
  עבודה בית נייד חדש ישן משרד בע"מ
# The first word of a two-word surname. The word after it is not a given name.
particles: |
  ben bar bat abu abou al el de del di da la le van von mac mc st
  בן בר בת אבו אל דה די ואן פון
# These say whose relative someone is.
of: |
  of
  של
# A correspondent with one of these in its name is no person.
organisations: |
  ltd inc llc llp plc co corp company group holdings capital partners labs studio studios services systems solutions
  water gas electric electricity energy power telecom mobile air airlines airways hotel hospital school university college
  council municipality city ministry authority fund finance credit store shop market motors sons center centre club
  בע"מ חברת חברה קבוצת תאגיד מי מים גז חשמל אנרגיה תקשורת סלולר עיריית עירית מועצה מועצת משרד רשות קופת בית מכון מרכז
  אוניברסיטת מכללת קייטנת מלון חנות רשת סטודיו שירותי שירותים מערכות השקעות פיננסים אשראי גמל ובניו ושות ושות' עמותת חוות
