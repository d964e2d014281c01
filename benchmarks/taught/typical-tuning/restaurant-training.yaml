- taught: ["Is there parking?", "where can we park", "do you have a car park"]
  answer: "We have 14 free parks behind the restaurant, and there's free street parking on Island Street too."
  same: ["is there onsite parking", "Where do I leave the car?", "do we have to pay for parking", "easy to get a park nearby?"]
  other: ["is there a holiday park nearby", "Is there a park for the kids to play in close by?", "where can we hire a car", "can you call us a taxi"]
- taught: ["Are you BYO?", "can we bring our own wine", "how much is corkage"]
  answer: "BYO wine is fine, $10 corkage per bottle. No BYO beer or spirits."
  same: ["do you do byo", "What do you charge if I bring a bottle?", "corkage fee?", "We bought a wine at a local vineyard, can we drink it with dinner?"]
  other: ["what wines do you have", "how much is a bottle of the pinot noir", "Can we bring our own birthday cake?", "do you sell wine by the glass"]
- taught: ["Do you have vegetarian options?", "anything for vegans"]
  answer: "Yes. The kitchen makes a roast kumara and butternut plate ($24) and a pikopiko salad ($16). Both are vegetarian and can be made vegan, just ask."
  same: ["what can a vegetarian eat there", "Is there a vegan main?", "my daughter doesnt eat meat or fish, is there something for her", "any plant based meals"]
  other: ["what vegetables come with the lamb", "Is your meat halal?", "do you have anything that isn't seafood, like steak", "where do you get your veges from"]
- taught: ["Do you have gluten free meals?", "I'm coeliac, can I eat there", "GF options"]
  answer: "The raw fish, venison and pavlova are gluten free, and we can grill the fish of the day instead of battering it. Tell your waiter if you're coeliac."
  same: ["which dishes are gluten free", "Can you cater for someone who can't have gluten?", "is anything on the menu gf", "do you cater for coeliacs"]
  other: ["do you have dairy free meals", "I'm allergic to nuts, can I eat there?", "is the pork free range", "any sugar free drinks"]
- taught: ["Is there a kids menu?", "do you do children's meals"]
  answer: "Tamariki under 12 can have fish bites, chicken or mini pork belly with kumara chips for $12."
  same: ["what do you have for kids to eat", "childrens menu?", "Do you do smaller meals for a 6 year old?", "how much are kids meals"]
  other: ["do you have highchairs", "Is there a kids play area?", "is there a dessert menu", "do you do seniors meals"]
- taught: ["Do you do takeaways?", "can I order food to pick up"]
  answer: "Yes, everything except the desserts can be taken away. Ring 09 401 4019 and allow 25 minutes."
  same: ["is takeaway available", "Can I get the fish and chips to go?", "do you do takeout", "can i phone an order through and collect it"]
  other: ["can you pick us up from our motel", "Can we take our leftovers home?", "how long does the food take when dining in", "can I order a gift voucher online"]
- taught: ["Can I bring my dog?", "are you dog friendly", "pets allowed?"]
  answer: "Dogs on a lead are welcome on the front deck but not in the dining room."
  same: ["are dogs allowed", "We're travelling with our labrador, can he come?", "is it ok to bring a small dog", "can pets come to the restaurant"]
  other: ["do you do hot dogs", "are you LGBT friendly", "Can I bring my guitar?", "is smoking allowed"]
- taught: ["Do you take credit cards?", "do you have eftpos", "how can I pay"]
  answer: "We take cash, EFTPOS, Visa and Mastercard, including payWave. Sorry, no Amex."
  same: ["Can I pay with Visa?", "do you accept american express", "is it cash only", "have you got paywave"]
  other: ["do you give a Gold Card discount", "What do you pay your waiters?", "is tipping expected", "do you take walk ins"]
- taught: ["Do you serve hangi?", "can we try a hangi here"]
  answer: "We put down a hangi on the first Sunday of each month. It's $45 a head."
  same: ["is hangi on the menu", "When is your next hāngī?", "do you do the traditional meal cooked in the ground", "how much is the hangi"]
  other: ["do you serve boil up", "What is a hongi?", "can we try paua here", "do you serve breakfast"]
- taught: ["Is there a cultural performance?", "do you have kapa haka", "is there a Maori show with dinner"]
  answer: "A local kapa haka group performs every Saturday at 7pm for about half an hour, free for diners."
  same: ["will we get to see a haka", "What night is the cultural show?", "do you have maori singing and dancing", "are there any performances during dinner"]
  other: ["do you show the rugby", "What is the karakia before dinner?", "are the owners Maori", "is there any cultural etiquette we should know"]
- taught: ["Is it wheelchair accessible?", "disabled access"]
  answer: "Yes, there's a ramp at the side door, no steps inside and an accessible toilet."
  same: ["can I get in with a wheelchair", "Mum can't manage stairs, will she be ok?", "do you have a ramp", "is the restaurant suitable for people with limited mobility"]
  other: ["is there wifi access", "Is there a boat ramp nearby?", "is the restaurant accessible by bus", "why is the booking button disabled"]
- taught: ["What's the dress code?", "do we need to dress up"]
  answer: "Tidy casual. Shorts and jandals are fine, just no togs or bare feet."
  same: ["can i wear jandals", "Is there a dress standard?", "what should we wear", "are shorts and a t shirt ok"]
  other: ["what's in the horopito dressing", "do we need to book", "What's your postcode?", "do you have a discount code"]
- taught: ["Can we hire the restaurant for a private function?", "do you host weddings", "venue hire"]
  answer: "You can have the whole restaurant for a private function of up to 60 guests. Minimum spend is $2,000, talk to Marie."
  same: ["can I book out the whole place", "Do you do private events?", "we want to hold our work christmas party there, can we have it to ourselves", "how much to hire the venue for a 50th"]
  other: ["are you hiring", "Can I book a table for two?", "do you sell wedding cakes", "can we hire your chef to cook at our bach"]
- taught: ["Are you open on public holidays?", "open Christmas day?"]
  answer: "We open on public holidays that fall Wednesday to Sunday, except Christmas Day and Good Friday, when we're closed."
  same: ["will you be open on Waitangi Day", "Are you closed Good Friday?", "public holiday hours", "are you open over easter"]
  other: ["are you open on Mondays", "How much is the public holiday surcharge?", "is there a christmas menu", "are your toilets open to the public"]
- taught: ["How long are gift vouchers valid?", "do your vouchers expire"]
  answer: "Our vouchers are good for 12 months from the day they were bought."
  same: ["when does my gift voucher expire", "I got a voucher two years ago, can I still use it?", "is there an expiry date on gift cards", "how long do I have to use a voucher"]
  other: ["how do I buy a gift voucher", "I've lost my voucher, can you replace it?", "what amounts do the vouchers come in", "how long will you hold our table"]
