format: 1
about: Runs into the first pit three times.
expect:
  - {type: scene, scene: screen:lost}
  - {type: variable, variable: lives}
inputs: |
  30
  1 confirm
  45
  1500 right
