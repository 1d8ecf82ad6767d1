format: 1
sprite: lid
rules:
  - name: Fade
    when: {type: timer, ms: 400}
    do:
      - {type: remove}
    once: true
