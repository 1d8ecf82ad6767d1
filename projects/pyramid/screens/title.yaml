format: 1
elements:
  - type: text
    text: Press Enter or Space
    x: 160
    y: 178
    align: center
    color: 7
    shadow: true
    shadow_color: 2
  - type: text
    text: "Circle the tombs, find the key, get out alive"
    x: 160
    y: 189
    align: center
    color: 161
    shadow: true
    shadow_color: 2
