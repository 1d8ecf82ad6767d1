format: 1
sprite: puff
rules:
  - name: Fade
    when: {type: timer, ms: 230}
    do:
      - {type: remove}
