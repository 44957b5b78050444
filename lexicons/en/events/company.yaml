# Being among other people: being seen, heard and shown up.
classes:
  being-noticed:
    doc: Others see, hear or learn what one would rather they did not.
    is: [exposure]
    entries:
    - value: shame 0.26, anger 0.05, valence -0.24
      any: [in front of * <gathering>, in front of * <superior>, <gathering> * stare, <gathering> * snigger,
        <gathering> * snicker, <gathering> * titter, people stare, people snigger, people whisper, point at <me>,
        catch <me-or-us> asleep, catch <me-or-us> sleeping, catch <me-or-us> napping, catch <me-or-us> eating,
        catch <me-or-us> reading, be overheard, be discovered * listening, <superior> catch <me-or-us>,
        <kin> catch <me-or-us>, everyone * listening, everybody * listening, for everybody to see, imitate <me>,
        mimic <me>, boo <me-or-us>, be booed, be turned away, turn <me-or-us> away, ask * to step down,
        security * stop <me-or-us>, in handcuffs, lose <my> licence, lose <my> license]
    - value: shame 0.18, valence -0.12
      any: [everyone know, everyone notice, everyone hear, everyone see, everybody know, everybody notice,
        everybody hear, everybody see, <gathering> see <me>, <gathering> hear <me>, <gathering> notice <me>,
        <superior> see <me>, <superior> hear <me>, <superior> notice <me>, <kin> find <my>, have to explain, read aloud,
        out loud, <my> diary, recording of <me>]
    - value: shame 0.24, guilt 0.08, valence -0.22
      any: [be confronted, confront <me-or-us> about, be questioned about, be pulled up, be called out, be judged,
        people find out, <kin> find out, find out about <my>, look down on <me-or-us>, <my> appearance, gain * pounds,
        gain * kilos]
    - value: shame 0.1, guilt 0.04, valence -0.06
      any: [have to ask]
    - value: shame 0.14, valence -0.12
      verb: [imitate, mimic, mumble, flash at, strip off]
      any: [unbuttoned, untucked, unshaven, inside out]
    - value: shame 0.22, guilt 0.08, sadness 0.04, valence -0.22
      any: [drunken night, drunken text, while drunk, sex in public, be outed, leak <my> photo, photo * leaked,
        private photo, private picture, share <my> secret, move back home, borrow from <my> <kin>, <my> debt,
        perform worse, worse than everyone, worse than others, lose * licence, lose * license, driving ban]
    - value: shame 0.1, valence -0.04
      any: [whole <gathering>, entire <gathering>, <kin> see <me>, <kin> hear <me>]
  social-settings:
    doc: Occasions on which people feel on show.
    is: [association]
    entries:
    - value: shame 0.09, fear 0.05, valence -0.02
      any: [microphone, loudspeaker, on stage, formal dinner, dinner party, changing room, <my> crush, lecture hall,
        lecture theatre, loudly, aloud]
      noun: [reception]
    - value: shame 0.12, valence -0.06
      any: [underpants, swimming costume, swimming trunks, fancy dress]
      noun: [wig]
  slips-in-company:
    doc: Small public accidents.
    is: [blunder]
    entries:
    - value: shame 0.28, surprise 0.06, valence -0.28
      any: [<garment> * split, <garment> * rip, <garment> * tear, <garment> * come off, <garment> * fall off,
        <garment> * fall down, <garment> * slip down, <garment> * pulled down, <garment> * inside out,
        see-through <garment>, button * pop, button * fly off, chair * collapse, let out * fart, let out * burp,
        land on <my> bottom, land on <my> backside, land on <my> bum, land on <my> butt, flat on <my> face,
        between <my> teeth, wrong day, wrong lecture, wrong class, wrong meeting, call * by * wrong]
    - value: shame 0.17, guilt 0.1, valence -0.16
      any: [<i> arrive late, wrong direction]
    - value: shame 0.22, fear 0.06, surprise 0.06, valence -0.18
      any: [<i> trip, <i> stumble, <i> snore, wrong person]
  listeners:
    doc: Those before whom one has to speak or perform.
    is: [association, person, gathering]
    entries:
    - value: shame 0.09, fear 0.07, valence -0.02
      noun: [audience, congregation]
  underclothes:
    doc: Clothes that are not meant to be seen.
    is: [association, garment]
    entries:
    - value: shame 0.11, disgust 0.04, valence -0.04
      noun: [underwear, knickers]
