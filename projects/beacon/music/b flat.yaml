format: 1
tempo: 96
bars: 8
volume: 70
voices:
  - type: tone
    name: Melody
    wave: pulse
    volume: 9
    attack: 10
    decay: 300
    sustain: 65
    release: 120
    vibrato: 12
    notes:
      - "A#4:4 -:2 D5:2 F5:4 D5:4"
      - "A#4:2 C5:2 D5:4 -:8"
      - "G5:4 -:2 D#5:2 A#4:4 G5:4"
      - F5:8 -:8
      - "G5:2 F5:2 D5:4 A#4:4 D5:4"
      - "D#5:4 G5:4 A#5:6 G5:2"
      - F5:4 C5:4 A4:4 C5:4
      - F5:8 -:8
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "-:2 D4+F4:2 -:2 D4+F4:2 -:2 D4+F4:2 -:2 D4+F4:2"
      - "-:2 D4+F4:2 -:2 D4+F4:2 -:2 D4+F4:2 -:2 D4+F4:2"
      - "-:2 G4+A#4:2 -:2 G4+A#4:2 -:2 G4+A#4:2 -:2 G4+A#4:2"
      - "-:2 D4+F4:2 -:2 D4+F4:2 -:2 D4+F4:2 -:2 D4+F4:2"
      - "-:2 A#4+D5:2 -:2 A#4+D5:2 -:2 A#4+D5:2 -:2 A#4+D5:2"
      - "-:2 G4+A#4:2 -:2 G4+A#4:2 -:2 G4+A#4:2 -:2 G4+A#4:2"
      - "-:2 A4+C5:2 -:2 A4+C5:2 -:2 A4+C5:2 -:2 A4+C5:2"
      - "-:2 A4+C5:2 -:2 A4+C5:2 -:2 A4+C5:2 -:2 A4+C5:2"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - "D4+F4+A#4:16"
      - "D4+F4+A#4:16"
      - "D#4+G4+A#4:16"
      - "D4+F4+A#4:16"
      - "D4+G4+A#4:16"
      - "D#4+G4+A#4:16"
      - C4+F4+A4:16
      - C4+F4+A4:16
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - "A#1:2 -:2 F2:2 -:2 A#1:2 -:2 F2:2 -:2"
      - "A#1:2 -:2 F2:2 -:2 A#1:2 -:2 F2:2 -:2"
      - "D#2:2 -:2 A#2:2 -:2 D#2:2 -:2 A#2:2 -:2"
      - "A#1:2 -:2 F2:2 -:2 A#1:2 -:2 F2:2 -:2"
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - "D#2:2 -:2 A#2:2 -:2 D#2:2 -:2 A#2:2 -:2"
      - F2:2 -:2 C3:2 -:2 F2:2 -:2 C3:2 -:2
      - F2:2 -:2 C3:2 -:2 F2:2 -:2 C3:2 -:2
  - type: drums
    volume: 12
    notes:
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
      - kick:4 hat:4 kick:4 hat:2 hat:2
