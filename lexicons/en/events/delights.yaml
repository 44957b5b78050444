# Further small pleasures, good signs and welcome surprises.
classes:
  small-pleasures:
    doc: Pleasant moments of an ordinary day.
    is: [pleasure]
    entries:
    - value: joy 0.36, valence 0.48
      any: [breakfast in bed, dinner with friends, family dinner, family time, movie night, game night, "girls' night",
        walk on the beach, watch * sunset, watch * sunrise, first snow, last day of school, leave work early,
        trip of a lifetime]
    - value: joy 0.26, valence 0.36
      any: [favorite song, favourite song, favorite food, favourite food, favorite band, favourite band, no school,
        no homework]
    - value: joy 0.18, valence 0.28
      is: [association]
      any: [brunch, sundae, milkshake, brownie, cheesecake, lemonade, popcorn, goodies, savor, savour, siesta, daydream,
        meditation, curl up, lounging, sun-kissed, balmy, warm breeze, fireside, candlelight, snowflake, wildflower,
        daffodil, tulip, sunflower]
    - value: joy 0.1, valence 0.16
      is: [association]
      any: [nap, comedy, comedian]
    - value: joy 0.2, valence 0.28
      is: [association]
      any: [joking, tickle, antics, horseplay, pillow fight, snowball fight, hide and seek, singalong, sing along,
        jam session, serenading, waltz, twirl, fist bump, piggyback, kitty, doggy, doggie, pup]
    - value: joy 0.08, valence 0.14
      is: [association]
      any: [bright, shine, shining, glow, glowing, gleam, shimmer, warm, fresh, spring day, pet, friday]
  being-valued:
    doc: Signs of others' regard.
    is: [pleasure]
    entries:
    - value: joy 0.48, surprise 0.12, valence 0.6
      any: [thank-you note, thank-you card, thank-you letter, birthday card, care package, love note,
        letter from * friend, hear from * friend, kind words, good feedback, positive feedback, glowing review,
        pat on the back, vote of confidence, be elected, be awarded, be honored with, be honored for, be honoured with,
        be honoured for, maid of honor]
    - value: joy 0.32, surprise 0.2, valence 0.44
      any: [free upgrade, get upgraded, free ticket, free food, second chance, fresh start, new beginning,
        get * money back, autograph, meet * idol, meet * celebrity, backstage pass]
    - value: joy 0.26, valence 0.4
      any: [just in time]
    - value: joy 0.18, interest 0.08, valence 0.28
      is: [association]
      any: [opportunity, giveaway, voucher, discount, debut, premiere, grand opening, countdown, bucket list,
        finish * project, sorted out, solve, resolved]
  unlooked-for-news:
    doc: News and sights that no one foresaw.
    is: [novelty]
    entries:
    - value: surprise 0.48, interest 0.14, valence 0
      any: [bombshell, drop * bombshell, curveball, pop quiz, surprise test, surprise exam, elope, secretly married,
        expecting twins, barely recognize, hardly recognize, hardly recognise, unrecognizable, unrecognisable,
        than <me> expected, than expected]
    - value: surprise 0.26, interest 0.1, valence 0
      any: [out of character, change of heart]
    - value: surprise 0.18, interest 0.1, valence 0
      is: [association]
      any: [unlikely, improbable, uncommon, unfamiliar face, transformation, makeover, eclipse, meteor, comet, mirage,
        optical illusion, illusion, magic trick, stunt, disguise, masquerade, unmarked, knock at * door,
        knock on * door]
    - value: surprise 0.2, interest 0.08, valence 0
      any: [u-turn, triplets]
      noun: [about-face]
