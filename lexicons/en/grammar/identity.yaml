# Words for who people are. They carry no emotion, and the lexicon tools never propose or fit one.
classes:
  identity:
    doc: A word for a people, faith, gender, sexuality, age, disability or party.
    entries:
    - any: [african, american, arab, asian, australian, black, brazilian, british, brown, canadian, caucasian, chinese,
        dutch, english, european, filipino, foreign, foreigner, french, german, greek, hispanic, immigrant, indian,
        indigenous, iranian, iraqi, irish, israeli, italian, japanese, korean, kurdish, latina, latino, mexican, migrant,
        minority, native, nigerian, pakistani, palestinian, polish, refugee, roma, russian, saudi, scottish, somali,
        spanish, syrian, turkish, ukrainian, vietnamese, welsh, white]
    - any: [agnostic, atheist, buddhist, catholic, christian, evangelical, hindu, islam, islamic, jew, jewish, mormon,
        muslim, protestant, religious, sikh]
    - any: [asexual, bisexual, cis, cisgender, female, feminine, feminist, gay, heterosexual, homosexual, intersex,
        lesbian, lgbt, lgbtq, male, masculine, nonbinary, queer, straight, trans, transgender]
    - any: [autism, autistic, blind, deaf, disability, disabled, dyslexic, elderly, millennial, pensioner, teenager,
        wheelchair]
    - any: [communist, conservative, democrat, leftist, liberal, libertarian, progressive, republican, socialist, tory]
