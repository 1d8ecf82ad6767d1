format: 1
sprite: mummy rising
rules:
  - name: Start hunting
    when: {type: timer, ms: 3000}
    do:
      - {type: spawn, actor: mummy}
      - {type: remove}
    once: true
