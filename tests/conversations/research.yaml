# Turns with a scripted model.
- name: code asks who is meant, and the model then reads only that person
  turns:
    - say: What did Doron want to borrow?
      asks: entity_match
    - pick: Doron Yaskovich
      model:
        - 'CALL search {"text": "להשאיל המקדחה טופס"}'
        - 'CALL context {"id": "<id of המקדחה>", "before": 0, "after": 2}'
        - "The drill [<id of המקדחה>]"
      steps: [search, context]
      found: answer
      answer: [The drill]
      evidence: [להשאיל לי את המקדחה]
      sent: [Doron Yaskovich]
      not_sent: [טופס 106]

- name: a figure that the model made up gives way to quotations
  turns:
    - say: When does Doron Yaskovich fly to Berlin?
      model: [On 29 February 2028, On 29 February 2028]
      text: [no usable answer]
      no_text: ["2028"]
