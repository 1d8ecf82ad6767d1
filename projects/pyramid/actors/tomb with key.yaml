format: 1
sprite: tomb
tags: [tomb]
rules:
  - name: Open once the dust all round is trodden
    when: {type: change, variable: steps}
    if:
      - {type: count, who: actor:dust, within: 8, op: "==", value: 0}
    do:
      - {type: spawn, actor: key}
      - {type: spawn, actor: lid}
      - {type: remove}
