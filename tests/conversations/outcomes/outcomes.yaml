- name: the decision is wanted, and not the talk before it
  turns:
    - say: who did we hire for the fence in the end
      before: [[going with Picket Bros, Hedgerow]]
- name: the reply leads, and not the question that it answers
  turns:
    - say: where is the tool hut key
      before: [[blue pot, where is]]
- name: a reply after the asker wrote again still answers, if it holds the value
  turns:
    - say: what size boots
      answer: ["26"]
- name: a question that nobody answered is no answer
  turns:
    - say: who has the wheelbarrow pump
      absent: true
- name: an address need not say that it is one
  turns:
    - say: Isla's address
      answer: [14 Heron Street]
- name: a question that names no door gets the code given last
  turns:
    - say: im downstairs at Isla's whats the code
      before: [["4482", "7310"]]
- name: a day's events are found by the day
  turns:
    - say: מה עשיתי בפורים
      answer: [picnic]
- name: a second payment does not replace the first
  turns:
    - say: what amount did I pay for the boiler in January
      answer: ["780"]
      no_text: [Earlier]
- name: a line of a bill wins over its total
  turns:
    - say: how much is the crown
      before: [["2,900", "3,350"]]
- name: a bare "what time" stays on the matter
  turns:
    - say: where is the picnic
    - say: what time?
      answer: ["12:00"]
- name: what comes before the question is not searched for
  turns:
    - say: ugh my brain is fried, whats the building code
      topic: building code
- name: a phone number is spelled as it was saved
  turns:
    - say: Otto's phone
      answer: [052-555-0177]
- name: a place that was changed gives way to the new one
  turns:
    - say: where is the harvest supper
      before: [[old mill, village hall]]
- name: a number is not the bank account's for standing near the word "account"
  turns:
    - say: Otto's bank account number
      absent: true
- name: more, after an answer with no further page, shows what stands around it
  turns:
    - say: the tool hut key
    - say: tell me more
      kind: context
- name: a short form ends no sentence
  turns:
    - say: serial number of the night guard
      answer: [NG-558204]
- name: a role that only the chat shows finds its holder
  turns:
    - say: number for the plumber
      answer: [052-555-0177]
      text: [going by your chat]
- name: the reply to "I need a" is the answer
  turns:
    - say: which locksmith was i told to use
      answer: [Keyhole]
- say: lovely thank you
  kind: thanks
- name: a change of something else in the same chat replaces nothing
  turns:
    - say: link for the seed order
      before: [[seeds.example/order, rota]]
    - say: how much is the plot fee
      answer: ["260"]
      no_text: ["4127"]
- name: his number is the one just quoted
  turns:
    - say: which roofer did Otto recommend
    - say: whats his number
      answer: [053-555-0147]
      no_text: [052-555-0177]
- name: a thing that was switched gives way to the new one
  turns:
    - say: which pill for hay fever
      before: [[Sorbane, Veltrin]]
- name: a bare "is there a link" stays on the matter
  turns:
    - say: the seed order
    - say: is there a link
      answer: [seeds.example/order]
- say: oops never mind
  kind: thanks
- say: what do i have on monday the 22nd
  since: 2026-06-22
- say: What was the total at Brightwater Dental on 27/05/2026?
  kind: search
  answer: ["3,350"]
