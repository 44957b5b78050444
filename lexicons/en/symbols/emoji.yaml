# Emoji, valued as people use them. Skin tones and variation selectors are dropped before look-up.
classes:
  happy-emoji:
    doc: Smiles.
    is: [emoji]
    kind: happiness
    entries:
    - value: joy 0.62, valence 0.72
      any: ["😀", "😃", "😄", "😁", "😺", "😸"]
    - value: joy 0.58, valence 0.72
      any: ["😊", "☺", "☻"]
    - value: joy 0.3, valence 0.38
      any: ["🙂", "🙂‍↕"]
    - value: joy 0.42, valence 0.55
      any: ["😇", "🤠"]
    - value: joy 0.42, valence 0.5
      any: ["😌"]
    - value: joy 0.52, valence 0.62
      any: ["😋", "🤤", "😎"]
  laughing-emoji:
    doc: Laughter and play.
    is: [emoji]
    kind: amusement
    entries:
    - value: joy 0.68, valence 0.62
      any: ["😂", "🤣", "😹", "😆"]
    - value: joy 0.45, valence 0.48
      any: ["😜", "😝", "😛", "🤪", "😉", "🤭"]
    - value: joy 0.32, shame 0.22, fear 0.08, valence 0.22
      any: ["😅"]
    - value: joy 0.28, interest 0.08, valence 0.25
      any: ["😏", "😼", "😈", "🤓", "🥸", "🤑"]
    - value: joy 0.3, surprise 0.1, valence 0.12
      any: ["💀"]
    - value: joy 0.25, shame 0.28, valence 0.12
      any: ["🙈"]
    - value: shame 0.2, surprise 0.18, joy 0.18, valence 0.08
      any: ["🙊", "🙉"]
    - value: joy 0.1, anger 0.2, sadness 0.16, valence -0.18
      any: ["🙃"]
  loving-emoji:
    doc: Hearts and kisses.
    is: [emoji]
    kind: love
    entries:
    - value: joy 0.75, valence 0.85
      any: ["😍", "🥰", "😻", "💖", "💗", "💓", "💞", "💕", "💘", "💝"]
    - value: joy 0.65, valence 0.78
      any: ["❤", "♥", "❣", "💟", "🩷", "🫶", "♡", "❥"]
    - value: joy 0.55, valence 0.68
      any: ["🧡", "💛", "💚", "💙", "💜", "🤍", "🤎", "🩵"]
    - value: joy 0.3, sadness 0.1, valence 0.35
      any: ["🖤", "🩶"]
    - value: joy 0.68, interest 0.12, valence 0.72
      any: ["❤‍🔥"]
    - value: sadness 0.3, joy 0.22, valence 0.05
      any: ["❤‍🩹"]
    - value: joy 0.58, valence 0.7
      any: ["😘", "😚", "😙", "😽", "💋", "💏", "💑", "🤗", "💌"]
    - value: joy 0.3, valence 0.4
      any: ["😗", "🫰", "🤟", "🌹", "💐", "💍", "💒", "👰"]
    - value: joy 0.35, sadness 0.18, valence 0.35
      any: ["🫂"]
    - value: joy 0.5, sadness 0.15, valence 0.5
      any: ["🥹"]
  cheering-emoji:
    doc: Celebration and applause.
    is: [emoji]
    kind: excitement
    entries:
    - value: joy 0.72, valence 0.8
      any: ["🥳", "🎉", "🎊"]
    - value: joy 0.68, surprise 0.22, interest 0.15, valence 0.78
      any: ["🤩"]
    - value: joy 0.52, valence 0.65
      any: ["🙌", "👏", "🥂", "🍾", "🎂", "🎈", "🎁", "🏆", "🥇", "💃", "🕺", "👯"]
    - value: joy 0.38, valence 0.55
      any: ["👍", "👌", "💯", "💪", "🤘", "🤙", "✌"]
    - value: joy 0.38, interest 0.08, valence 0.45
      any: ["🔥", "✨", "🌟", "💫", "🤌"]
    - value: joy 0.28, valence 0.42
      any: ["⭐", "🌈", "🎆", "🎇", "🍻", "🏅", "🎖", "🥈", "🥉", "👑", "💎", "🚀", "🎓", "🤝", "👊", "✊",
        "🫡", "🌞"]
    - value: joy 0.3, sadness 0.08, valence 0.35
      any: ["🙏"]
    - value: joy 0.25, fear 0.12, valence 0.25
      any: ["🤞", "🍀"]
    - value: joy 0.18, valence 0.32
      any: ["☀", "🌸", "🌺", "🌻", "🌼", "🌷", "🦋", "🦄", "🎄", "🎅", "🎀", "🎶", "🎵", "🏖", "🏝", "🌴",
        "🧁", "🍰", "🍦", "🍭", "🧸", "🐶", "🐱", "🐣", "🐥", "🐰", "👶", "🪅", "🪩", "🧧", "💮"]
    - value: joy 0.1, valence 0.22
      any: ["✅", "✔", "☑", "👋", "🙋", "🍕", "🍩", "🍪", "🍫", "🍷", "🍺", "🍹", "🍸", "☕", "🌅", "🌄",
        "🌠", "💰", "📈", "🕊", "☮", "🧘", "💅", "💁", "🆒", "🆗", "🔝", "🐐", "🎯"]
    - value: joy 0.16, valence 0.28
      any: ["♫", "♪", "🌿", "🍁", "🌝", "🌛", "🎠", "🎡", "🎢", "🛍", "🎮", "🍬", "🍧", "🍨", "🍓", "🐕",
        "🐈", "🐾", "🐼", "🐨", "🐬", "⛄", "☃", "🤶", "🎍", "🪄", "🧚", "👼", "💆", "🛀", "👸", "🤴", "🤵",
        "🤰", "👪", "👫", "👭", "👬", "🙆", "🤛", "🤜", "🤲", "🫦", "👄"]
  sad-emoji:
    doc: Tears and frowns.
    is: [emoji]
    kind: sadness
    entries:
    - value: sadness 0.72, valence -0.68
      any: ["😢", "😿"]
    - value: sadness 0.68, joy 0.06, valence -0.52
      any: ["😭"]
    - value: sadness 0.78, valence -0.78
      any: ["💔"]
    - value: sadness 0.62, valence -0.62
      any: ["😞", "😔", "☹"]
    - value: sadness 0.45, valence -0.48
      any: ["🙁"]
    - value: sadness 0.42, fear 0.3, valence -0.48
      any: ["😓"]
    - value: sadness 0.54, fear 0.24, valence -0.54
      any: ["😥"]
    - value: sadness 0.44, anger 0.18, fear 0.16, valence -0.5
      any: ["😣"]
    - value: sadness 0.5, anger 0.22, fear 0.14, valence -0.54
      any: ["😩", "😫"]
    - value: sadness 0.35, anger 0.25, disgust 0.18, fear 0.15, valence -0.52
      any: ["😖"]
    - value: sadness 0.35, joy 0.18, valence -0.08
      any: ["🥺"]
    - value: sadness 0.35, joy 0.18, valence -0.1
      any: ["🥲"]
    - value: sadness 0.3, valence -0.3
      any: ["🥀", "🙍", "😮‍💨"]
    - value: sadness 0.4, valence -0.38
      any: ["😪"]
    - value: sadness 0.32, fear 0.12, valence -0.45
      any: ["🤕", "🤒", "⚰", "🪦", "⚱"]
    - value: sadness 0.14, valence -0.18
      any: ["🌧", "☔", "🤧", "😷", "📉", "🕯", "🪫", "🩹", "🏚"]
    - value: shame 0.25, sadness 0.2, valence -0.22
      any: ["🫠", "🫥"]
  angry-emoji:
    doc: Rage and annoyance.
    is: [emoji]
    kind: anger
    entries:
    - value: anger 0.85, disgust 0.2, valence -0.82
      any: ["😡", "🤬"]
    - value: anger 0.72, valence -0.7
      any: ["😠", "👿", "😾", "💢", "🗯"]
    - value: anger 0.78, disgust 0.38, valence -0.8
      any: ["🖕"]
    - value: anger 0.6, valence -0.48
      any: ["😤"]
    - value: anger 0.42, disgust 0.24, sadness 0.16, valence -0.5
      any: ["😒"]
    - value: anger 0.42, disgust 0.24, sadness 0.08, valence -0.48
      any: ["🙄"]
    - value: anger 0.28, disgust 0.16, sadness 0.08, valence -0.32
      any: ["🙎"]
    - value: anger 0.34, disgust 0.14, sadness 0.08, valence -0.36
      any: ["😑"]
    - value: anger 0.3, shame 0.25, disgust 0.18, valence -0.4
      any: ["🤦"]
    - value: anger 0.28, disgust 0.28, sadness 0.1, valence -0.52
      any: ["👎"]
    - value: anger 0.16, valence -0.25
      any: ["🙅", "🚫", "⛔", "❌", "🛑", "🙂‍↔", "❎"]
    - value: anger 0.25, fear 0.18, valence -0.38
      any: ["👺", "👹", "🔪", "💣", "🔫", "🗡", "⚔"]
    - value: disgust 0.28, anger 0.22, valence -0.35
      any: ["🤡", "🤥", "🐍", "🗑", "🚮", "🐀"]
  disgusted-emoji:
    doc: Nausea.
    is: [emoji]
    kind: revulsion
    entries:
    - value: disgust 0.85, valence -0.8
      any: ["🤮"]
    - value: disgust 0.75, valence -0.72
      any: ["🤢"]
    - value: disgust 0.4, anger 0.15, valence -0.45
      any: ["💩"]
    - value: disgust 0.22, fear 0.08, valence -0.28
      any: ["🪳", "🪰", "🦠", "🚽", "🪱", "🦨"]
  frightened-emoji:
    doc: Fear and worry.
    is: [emoji]
    kind: fear
    entries:
    - value: fear 0.62, surprise 0.52, valence -0.48
      any: ["😱", "🙀"]
    - value: fear 0.72, surprise 0.15, sadness 0.12, valence -0.62
      any: ["😨", "😰"]
    - value: fear 0.48, sadness 0.28, valence -0.5
      any: ["😟"]
    - value: fear 0.4, surprise 0.38, sadness 0.15, valence -0.42
      any: ["😧", "😦"]
    - value: fear 0.38, shame 0.24, valence -0.28
      any: ["😬"]
    - value: fear 0.3, shame 0.25, interest 0.15, valence -0.18
      any: ["🫣"]
    - value: fear 0.25, valence -0.3
      any: ["☠", "⚠", "🚨", "🆘", "☢", "☣", "🚩", "🕷", "🧟", "🩸", "🚑", "🌪"]
    - value: fear 0.12, joy 0.1, valence 0
      any: ["🎃", "🧛", "🦇"]
    - value: fear 0.28, joy 0.08, valence -0.1
      any: ["👻"]
    - value: fear 0.12, sadness 0.1, valence -0.18
      any: ["🥶", "⛈", "🌩"]
  surprised-emoji:
    doc: Open mouths.
    is: [emoji]
    kind: surprise
    entries:
    - value: surprise 0.75, valence 0
      any: ["😲", "🤯"]
    - value: surprise 0.62, valence 0
      any: ["😮", "😯", "🫢", "🫨"]
    - value: surprise 0.46, shame 0.28, fear 0.22, valence -0.16
      any: ["😳"]
    - value: surprise 0.35, fear 0.15, sadness 0.1, valence -0.25
      any: ["😵", "😵‍💫"]
    - value: surprise 0.15, valence 0
      any: ["❗", "❕", "💥"]
    - value: surprise 0.15, shame 0.1, valence -0.1
      any: ["😶", "🤐", "🥴", "🥵"]
  wondering-emoji:
    doc: Thought and puzzlement.
    is: [emoji]
    kind: curiosity
    entries:
    - value: interest 0.52, valence 0
      any: ["🤔", "🧐"]
    - value: interest 0.4, surprise 0.12, valence 0.05
      any: ["👀"]
    - value: interest 0.32, surprise 0.15, disgust 0.12, anger 0.1, valence -0.18
      any: ["🤨"]
    - value: sadness 0.34, interest 0.16, fear 0.1, valence -0.36
      any: ["😕", "🫤"]
    - value: interest 0.22, valence 0.05
      any: ["🔍", "🔎", "💡", "💭", "❓", "❔", "🕵", "🍿", "🔬", "🔭"]
    - value: interest 0.1, valence -0.08
      any: ["🤷"]
    - value: interest 0.14, valence 0
      any: ["🤫", "👁", "🔮", "🧩", "👽", "🛸", "😶‍🌫"]
  listless-emoji:
    doc: Blank and sleepy faces.
    is: [emoji]
    kind: boredom
    entries:
    - value: sadness 0.1, anger 0.1, valence -0.18
      any: ["🥱"]
    - value: sadness 0.14, anger 0.16, valence -0.24
      any: ["😐"]
    - value: sadness 0.05, valence -0.08
      any: ["😴", "💤"]
    - value: guilt 0.25, shame 0.15, valence -0.1
      any: ["🙇"]
    - value: sadness 0.08, anger 0.06, valence -0.12
      any: ["🦗", "🐌", "💸", "🧂"]
