format: 1
tempo: 108
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: pulse
    volume: 11
    attack: 10
    decay: 300
    sustain: 65
    release: 120
    vibrato: 12
    notes:
      - D5:2 G5:2 B5:2 G5:2 D5:4 B4:4
      - D5:2 E5:2 D5:2 B4:2 G5:8
      - "F#5:2 A5:2 F#5:2 D5:2 A4:4 C5:4"
      - B4:2 D5:2 G5:4 G5:4 -:4
      - E5:2 G5:2 C6:4 B5:2 A5:2 G5:4
      - D5:2 G5:2 B5:4 A5:2 G5:2 D5:4
      - "F#5:2 G5:2 A5:2 F#5:2 E5:4 F#5:4"
      - D5:8 -:8
      - B5:3 A5:1 G5:4 B5:3 A5:1 G5:4
      - D5:2 G5:2 B5:2 D6:2 B5:8
      - C6:3 B5:1 A5:2 G5:2 E5:8
      - A5:2 G5:2 E5:2 C5:2 A4:8
      - B4:2 D5:2 G5:2 B5:2 D6:4 B5:4
      - "A5:4 F#5:4 D5:4 F#5:4"
      - "A5:2 B5:2 A5:2 F#5:2 E5:4 F#5:4"
      - G5:4 D5:4 G5:4 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 17
    decay: 340
    sustain: 0
    notes:
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 E4+G4:2 -:2 E4+G4:2 -:2 E4+G4:2 -:2 E4+G4:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2"
      - "-:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 E4+G4:2 -:2 E4+G4:2 -:2 E4+G4:2 -:2 E4+G4:2"
      - "-:2 C4+E4:2 -:2 C4+E4:2 -:2 C4+E4:2 -:2 C4+E4:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
      - "-:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2"
      - "-:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2 -:2 F#4+A4:2"
      - "-:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2 -:2 B4+D5:2"
  - type: tone
    name: Strings
    wave: sine
    volume: 7
    attack: 400
    sustain: 100
    release: 300
    notes:
      - D4+G4+B4:16
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - C4+E4+G4:16
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
      - D4+G4+B4:16
      - C4+E4+G4:16
      - C4+E4+A4:16
      - D4+G4+B4:16
      - "D4+F#4+A4:16"
      - "D4+F#4+A4:16"
      - D4+G4+B4:16
  - type: tone
    name: Bass
    wave: triangle
    volume: 30
    decay: 500
    sustain: 45
    release: 90
    notes:
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 -:2 A2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - C2:2 -:2 G2:2 -:2 C2:2 -:2 G2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 -:2 A2:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 -:2 A2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - C2:2 -:2 G2:2 -:2 C2:2 -:2 G2:2 -:2
      - A1:2 -:2 E2:2 -:2 A1:2 -:2 E2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 -:2 A2:2 -:2
      - D2:2 -:2 A2:2 -:2 D2:2 -:2 A2:2 -:2
      - G2:2 -:2 D3:2 -:2 G2:2 -:2 D3:2 -:2
  - type: drums
    volume: 12
    notes:
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
      - kick:2 hat:2 kick:2 hat:2 kick:2 hat:2 kick:2 hat:2
