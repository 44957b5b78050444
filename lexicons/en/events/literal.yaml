# Fixed phrases that hold an event word but tell of no such event.
classes:
  event-lookalikes:
    doc: Phrases whose event word is technical or figurative and neutral.
    is: [literal]
    entries:
    - any: [die cast, in the first place, beat me to it, go well with, it hit me that, catch me up, run over to,
        dead center, dead centre, dead ahead, dead sea, death metal, dead bolt, dark chocolate, dark blue, dark green,
        dark brown, dark red, dark grey, dark gray, dark hair, dark mode, dark roast, dark matter, eye shadow,
        ghost writer, cheat sheet, cheat code, toilet paper, spider man, snake case, blood orange, blood type,
        flea market, bear market, bull market, steal a glance, boss fight, birth certificate, date of birth,
        place of birth, birth control, third party, political party, party leader, gift card, emergency exit,
        stained glass, sticky note]
