format: 1
tempo: 66
beats: 3
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: sine
    volume: 40
    attack: 70
    decay: 300
    sustain: 65
    release: 120
    vibrato: 12
    notes:
      - A4:4 D5:4 F5:4
      - F5:6 E5:2 D5:4
      - C5:4 F5:4 A5:4
      - G5:8 -:4
      - A5:6 G5:2 F5:4
      - D5:8 F5:4
      - G5:6 F5:2 D5:4
      - E5:8 -:4
      - A4:4 D5:4 F5:4
      - "A#5:6 A5:2 F5:4"
      - A5:8 C5:4
      - D5:8 -:4
      - F5:6 G5:2 F5:4
      - C5:4 A4:4 C5:4
      - "D5:6 A#4:2 G4:4"
      - A4:8 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - D4:2 A4:2 F5:2 D5:2 A4:2 F4:2
      - "A#3:2 F4:2 D5:2 A#4:2 F4:2 D4:2"
      - F4:2 C5:2 A5:2 F5:2 C5:2 A4:2
      - C4:2 G4:2 E5:2 C5:2 G4:2 E4:2
      - D4:2 A4:2 F5:2 D5:2 A4:2 F4:2
      - "A#3:2 F4:2 D5:2 A#4:2 F4:2 D4:2"
      - "G4:2 D5:2 A#5:2 G5:2 D5:2 A#4:2"
      - "A3:2 E4:2 C#5:2 A4:2 E4:2 C#4:2"
      - D4:2 A4:2 F5:2 D5:2 A4:2 F4:2
      - "A#3:2 F4:2 D5:2 A#4:2 F4:2 D4:2"
      - F4:2 C5:2 A5:2 F5:2 C5:2 A4:2
      - "G4:2 D5:2 A#5:2 G5:2 D5:2 A#4:2"
      - "A#3:2 F4:2 D5:2 A#4:2 F4:2 D4:2"
      - F4:2 C5:2 A5:2 F5:2 C5:2 A4:2
      - "G4:2 D5:2 A#5:2 G5:2 D5:2 A#4:2"
      - "A3:2 E4:2 C#5:2 A4:2 E4:2 C#4:2"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - D4+F4+A4:12
      - "D4+F4+A#4:12"
      - C4+F4+A4:12
      - C4+E4+G4:12
      - D4+F4+A4:12
      - "D4+F4+A#4:12"
      - "D4+G4+A#4:12"
      - "C#4+E4+A4:12"
      - D4+F4+A4:12
      - "D4+F4+A#4:12"
      - C4+F4+A4:12
      - "D4+G4+A#4:12"
      - "D4+F4+A#4:12"
      - C4+F4+A4:12
      - "D4+G4+A#4:12"
      - "C#4+E4+A4:12"
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - D3:12
      - "A#2:12"
      - F3:12
      - C3:12
      - D3:12
      - "A#2:12"
      - G3:12
      - A2:12
      - D3:12
      - "A#2:12"
      - F3:12
      - G3:12
      - "A#2:12"
      - F3:12
      - G3:12
      - A2:12
