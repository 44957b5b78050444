# What the reader of a headline feels at words of culture, family and leisure. The values are model-labelled.
classes:
  news-lifestyle:
    doc: Culture, family, food and leisure.
    is: [pleasure]
    entries:
    - value: joy 0.54, surprise 0.14, valence 0.6
      any: [wedding, wed, marry, newlywed, honeymoon, bride, engaged, engagement, romance, romantic, valentine,
        give birth, newborn]
    - value: joy 0.42, surprise 0.08, valence 0.5
      any: [festival, festive, carnival, parade, birthday, holiday, vacation, firework, gala, feast, christmas,
        thanksgiving, jubilee, new year]
    - value: joy 0.26, surprise 0.12, valence 0.3
      any: [baby, birth, born, twins, kiss, puppy, kitten, panda, cub, toy, anniversary]
    - value: surprise 0.16, joy 0.14, valence 0.14
      any: [pregnant, pregnancy, marriage, dating, couple]
    - value: joy 0.22, surprise 0.07, valence 0.28
      any: [music, concert, song, sing, dance, dancing, comedy, musical, chocolate, ice cream, cake, adventure, beach,
        flower, blossom]
    - value: joy 0.16, surprise 0.12, valence 0.19
      any: [star, superstar, celebrity, idol, icon, famous, fame, blockbuster, box office, glamour, diva, princess,
        superhero]
    - value: joy 0.12, surprise 0.06, valence 0.16
      any: [film, movie, album, singer, band, musician, actor, actress, artist, art, comedian, tour, fan, opera, ballet,
        jazz, theater, theatre, museum, exhibit, exhibition, gallery, painting, poet, poetry, sequel, cartoon, comic,
        fashion, style]
    - value: joy 0.12, surprise 0.04, valence 0.17
      any: [food, recipe, chef, cook, cooking, wine, beer, coffee, tea, pizza, restaurant, dinner, dining, cuisine,
        taste, flavor, flavour, candy, cookie, fruit, travel, tourism, resort, cruise, garden, summer, spring, spa,
        picnic]
    - value: joy 0.11, surprise 0.11, valence 0.12
      any: [dog, cat, pet, zoo, dolphin, whale, elephant, penguin, monkey, chimp, gorilla, horse, turtle, animal]
    - value: joy 0.06, surprise 0.03, valence 0.09
      any: [book, author, writer, culture, photo, picture, story, shopping, weekend, trip, journey, hotel, park, island,
        tourist, home, family, life, learn, education, tips, guide, royal, simple]
    - value: joy 0.58, surprise 0.2, valence 0.62
      any: [tie the knot, get married, get engaged, pop the question, wedding bells, wedding day, newlyweds, love story,
        soul mate, soulmate, baby boy, baby girl, new baby, first child, welcome * baby, welcome * son,
        welcome * daughter, expect * baby, expect * child, bundle of joy, happy birthday, golden anniversary,
        family reunion, renew * vows]
    - value: joy 0.3, surprise 0.12, valence 0.34
      any: [fiance, fiancee, fiancé, fiancée, groom, bridal, bridesmaid, lover, courtship, flirt, woo, matchmaker,
        cupid, cuddle, motherhood, fatherhood, parenthood, christening, baptism, nursery, lullaby, playground,
        teddy bear, bunny, duckling, hatch, hatchling, cutest, best friend, childhood, prom, bouquet]
    - value: joy 0.4, surprise 0.09, valence 0.46
      any: [fiesta, fest, funfair, party time, street party, birthday party, house party, extravaganza, pageant,
        centennial, centenary, bicentennial, mardi gras, oktoberfest, santa, santa claus, xmas, yuletide, carol, easter,
        hanukkah, diwali, "valentine's day", "mother's day", "father's day", "new year's", holiday season, ring in,
        grand opening, theme park, amusement park, roller coaster, circus, getaway, day off, sing along, serenade]
    - value: joy 0.22, surprise 0.12, valence 0.26
      any: [smash hit, hit song, hit show, hit single, hit movie, hit film, box office hit, top * box office,
        top * chart, chart topping, chart topper, platinum, red carpet, stardom, rising star, star studded,
        steal * show, take * stage, center stage, centre stage, big screen, silver screen, new album, new film,
        new movie, new show, new book, world tour, reunion tour, encore, headliner, must see, fan favorite, pop star,
        rock star, movie star, film festival, music festival, supermodel, glitz, spotlight, limelight]
    - value: joy 0.13, surprise 0.08, valence 0.17
      any: [sitcom, soap opera, reality show, talk show, game show, documentary, animation, animated, trailer, remake,
        prequel, trilogy, episode, finale, cameo, audition, starring, co star, filmmaker, screenplay, cinema, broadway,
        showbiz, entertainment, entertainer, performer, perform, performance, gig, orchestra, symphony, choir, piano,
        pianist, violin, guitar, guitarist, drummer, composer, songwriter, soundtrack, melody, tune, lyric, rapper,
        hip hop, pop, rock and roll, blues, folk, duet, karaoke, dancer, tango, novelist, memoir, biography,
        autobiography, literary, literature, poem, fiction, fantasy, library, sculpture, sculptor, mural, portrait,
        painter, artwork, photography, architecture, architect, designer, couture, catwalk, gown, vintage, retro,
        antique, heritage, tradition, craft, hobby, contest, wizard, puppet, doll]
    - value: joy 0.17, surprise 0.06, valence 0.22
      any: [dessert, pastry, pie, cupcake, doughnut, donut, pancake, bakery, bake, baking, bread, cheese, pasta, sushi,
        burger, sandwich, barbecue, bbq, brunch, breakfast, lunch, supper, snack, soup, salad, spice, spicy, strawberry,
        cocktail, champagne, vineyard, winery, brewery, brew, cafe, bistro, menu, dish, meal, culinary, cookbook,
        appetite, foodie, banquet]
    - value: joy 0.2, surprise 0.07, valence 0.25
      any: [sightseeing, destination, safari, road trip, camping, hiking, oasis, haven, seaside, tropical, sunset,
        sunrise, rainbow, bloom, springtime, orchid, tulip, gardening, leisure, pamper, indulge, stroll, castle, palace,
        balloon, kite, lantern, snowman, souvenir, decorate, decor, perfume, pastime, outdoors, dream home, dream job]
    - value: joy 0.06, surprise 0.04, valence 0.08
      any: [school, student, teacher, college, university, campus, classroom, lesson, teach, academy, scholar, degree,
        how to, tip, ways to, lifestyle, neighborhood, neighbourhood, village, hometown, countryside, mountain, river,
        lake, bike, bicycle, garden party, kitchen, shop, magazine, conversation, interview, profile, essay, spiritual,
        soul, spirit, pilgrimage, ceremony, generation, youth, modern, natural, sun, light]

# With no class here, these keep their classes from the shared lexicon, which the role rules read.
entries:
- value: surprise 0.16, joy 0.14, valence 0.14
  any: [sexy]
- value: joy 0.22, surprise 0.07, valence 0.28
  any: [delicious, tasty, humor, humour, playful, entertain]
- value: joy 0.16, surprise 0.12, valence 0.19
  any: [legend, legendary, iconic, genius]
- value: joy 0.12, surprise 0.06, valence 0.16
  any: [classic]
- value: joy 0.12, surprise 0.04, valence 0.17
  any: [relax]
- value: joy 0.06, surprise 0.03, valence 0.09
  any: [easy, cool]
- value: joy 0.58, surprise 0.2, valence 0.62
  any: [nuptials, fall in love, in love, true love, sweetheart, happily ever after]
- value: joy 0.3, surprise 0.12, valence 0.34
  any: [cute]
- value: joy 0.22, surprise 0.12, valence 0.26
  any: [big hit, crowd pleaser, showstopper, heartthrob, glamorous, chic, stylish, trendy]
- value: joy 0.17, surprise 0.06, valence 0.22
  any: [gourmet, delicacy, honey, homemade, savor, savour, yummy]
- value: joy 0.2, surprise 0.07, valence 0.25
  any: [scenic, picturesque, unwind, luxurious, colorful, colourful]
- value: joy 0.06, surprise 0.04, valence 0.08
  any: [advice, faith, prayer, pray]
