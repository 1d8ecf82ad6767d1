format: 1
about: Never fires.
expect:
  - {type: scene, scene: screen:lost}
  - {type: variable, variable: hull}
inputs: |
  30
  1 confirm
  945
