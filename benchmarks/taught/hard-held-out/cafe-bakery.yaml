- taught: ["do you deliver?", "are you on DoorDash", "can I get food delivered"]
  answer: "Yes, through DoorDash and Uber Eats, within about five miles of the shop."
  same: ["delivery available?", "are u on uber eats", "I'm stuck at home here in Morganville, can you send breakfast to my house?", "do you guys do delivery"]
  other: ["how much is the delivery fee?", "is it pickup only?", "my DoorDash order was missing a sandwich", "are you on Instagram"]
- taught: ["how far ahead do I need to order a cake?", "notice for a custom cake"]
  answer: "Three days for a regular birthday cake, and two weeks for tiered or fondant cakes."
  same: ["cake lead time", "My son's party is on the 20th, when should I put the cake order in by?", "how early should i order a birthday cake", "how many days do you need to make a personalized cake"]
  other: ["how far ahead do I need to order catering sandwiches?", "do you make custom cakes", "how many days will a cake stay fresh", "how do I cancel a cake order"]
- taught: ["do you have gluten free options?"]
  answer: "We have gluten-free rolls for any sandwich, plus flourless chocolate cookies. There's flour all over our kitchen, though, so we can't promise no cross-contact."
  same: ["anything GF?", "my wife can't eat gluten, what can she get", "glutten free bread?", "Can I get a sandwich on a roll without gluten?"]
  other: ["do you have sugar free options?", "do you have whole wheat toast", "are refills free", "anything dairy free in the bakery case"]
- taught: ["is your bakery nut free?", "safe for a peanut allergy?"]
  answer: "No. We use peanuts, almonds and pistachios every day on shared equipment, so nothing is guaranteed nut free."
  same: ["are you a nut-free facility", "My daughter is allergic to tree nuts, are your cookies safe for her?", "can you guarantee no traces of peanuts", "ok for someone with nut allergies?"]
  other: ["do you use nuts in your bakery?", "what's in the peanut butter explosion", "is your bakery kosher?", "safe for a sesame allergy?"]
- taught: ["do you take credit cards?", "can I use Apple Pay", "payment methods"]
  answer: "We take cash, all major cards, Apple Pay and Google Pay."
  same: ["is it cash only", "how can i pay", "I never carry cash, will my Visa work there?", "amex accepted?"]
  other: ["do you sell gift cards?", "is there a surcharge for credit cards", "do you have apple pie", "my card was charged twice"]
- taught: ["is breakfast served all day?"]
  answer: "Yes, the full breakfast menu is on from open to close."
  same: ["all day breakfast?", "can I still get pancakes at 2pm", "We're late risers. Do you make eggs in the afternoon?", "do you serve brekfast after 11"]
  other: ["does breakfast stop at 11?", "is lunch served all day?", "what comes with the Cafe's Breakfast", "are you open all day Sunday"]
- taught: ["do you have oat milk?", "non dairy milk for coffee"]
  answer: "Oat, almond and soy, 75 cents extra."
  same: ["what milk alternatives do you have", "can i get an almond milk latte", "I'm lactose intolerant, is there something else you can put in my cappuccino?", "oatmilk?"]
  other: ["do you have oatmeal?", "do you have chocolate milk", "do you have decaf coffee", "do you make non dairy cakes"]
- taught: ["can we sit outside?", "outdoor seating"]
  answer: "Yes, there are four tables with umbrellas out front from April through October."
  same: ["do you have a patio", "any tables outdoors", "It's gorgeous out, is there somewhere to eat in the fresh air?", "can i eat outside"]
  other: ["how many seats are there inside", "can we bring outside food?", "is the seating indoors only?", "can we smoke outside"]
- taught: ["do you take reservations?", "can I reserve a table for Sunday brunch"]
  answer: "No, it's first come, first served."
  same: ["can we book a table", "do I need a reservation", "Six of us are coming Saturday at 10, could you hold a table?", "resrvations?"]
  other: ["do you take walk-ins?", "can I reserve a dozen donuts for Sunday", "what are your Sunday hours", "how long is the wait for a table on Sunday"]
- taught: ["how much is an 8 inch cake?"]
  answer: "An 8-inch round starts at $42 and serves 10 to 12."
  same: ["price of 8in cake", "what does an eight inch round cost", "I need a cake for about ten people, what would that run me?", "8 inch birthday cake how much"]
  other: ["how much is a half sheet cake?", "how much are the pancakes", "how much is a slice of cake", "what flavors does the 8 inch cake come in"]
- taught: ["can you put a photo on a cake?", "edible image cakes"]
  answer: "Yes! Send us the picture when you order and we'll print it on edible icing for $12."
  same: ["do you do picture cakes", "I'd love my dad's face printed on his retirement cake, can you do that?", "can u print our logo on a cake", "photo cake?"]
  other: ["where can I see photos of your cakes", "can I take photos in the cafe", "can you make an ice cream cake?", "do you sell edible glitter"]
- taught: ["do you ship cookies?", "can you mail pastries to Florida", "nationwide shipping"]
  answer: "We ship cookies and biscotti anywhere in the continental US by UPS. Cakes and cream pastries don't travel, so we don't mail those."
  same: ["can I send a box of your cookies to my sister in Texas", "do you ship out of state", "We moved to Ohio and miss you! Can we get your baked goods by mail?", "mail order?"]
  other: ["how much does shipping cost", "do you sell cookies?", "can I join your mailing list", "what's the tracking number for my cookies"]
- taught: ["are you hiring?"]
  answer: "We're always looking for weekend counter help and early-morning bakers. Stop in and ask Debbie for an application."
  same: ["any jobs available", "how do I apply to work at guzzos", "I'm a pastry student looking for part time work, do you need anyone?", "help wanted?"]
  other: ["what's the hourly pay for counter staff", "can we hire the cafe for a baby shower", "who are the owners", "are you opening a second location?"]
- taught: ["are you open on Easter?", "Easter Sunday hours"]
  answer: "On Easter we're open 6:30 AM to noon, bakery counter only."
  same: ["open easter morning?", "what time do you close on easter", "Can I swing by for pastries on Easter Sunday?", "are you closed for Easter"]
  other: ["are you open on Christmas Eve?", "Sunday hours", "do you make Easter bread", "are you open on Good Friday"]
- taught: ["what time does the bread come out of the oven?"]
  answer: "The first batch is out at 6:30 AM and the second at about 11."
  same: ["when can I get warm bread", "what time are the loaves ready", "I'd like a French bread while it's still hot, when should I come by?", "when's the fresh bread done"]
  other: ["is your bread homemade?", "how do I reheat your bread in the oven", "what time do the donuts sell out", "how much is a loaf of bread"]
- taught: ["do you sell wholesale?", "can you supply bread to my restaurant"]
  answer: "We supply a few local delis and restaurants with bread and pastries, with a $100 weekly minimum. Call and ask for Anthony."
  same: ["wholesale accounts", "I own a coffee shop and would like to resell your danishes", "do you bake for other businesses on a standing order", "whole sale rolls for my deli?"]
  other: ["do you sell whole cakes?", "who supplies your cold cuts", "do you have a catering menu", "I sell packaging, who does your purchasing"]
- taught: ["is there a rewards program?", "loyalty card", "do you have a punch card"]
  answer: "Yes, ask for a punch card at the register. Buy nine coffees and the tenth is on us."
  same: ["any perks for regulars", "do you have a coffee stamp card", "I come in every morning, can I earn free drinks?", "loyalty progam?"]
  other: ["do you have fruit punch", "is there a senior discount?", "have you won any awards", "I lost my punch card, can you restore my punches"]
- taught: ["is there parking?"]
  answer: "Plenty, and it's free, in the plaza lot right in front of the door."
  same: ["where do I park", "do you have a lot for customers", "Will it be hard to find a spot for my car?", "is parking free"]
  other: ["is there a drive thru?", "is there a park nearby", "where are you located", "will you bring my order out to the parking lot"]
- taught: ["will you donate to our school fundraiser?", "donation request", "can you give a raffle basket for our charity"]
  answer: "We help a couple of local causes each month. Drop off a letter with your group's name and the event date at least three weeks ahead."
  same: ["do you support local nonprofits", "Our PTA is holding a tricky tray, would Guzzo's contribute something?", "how do i ask for a donation", "could you donate cookies for a church benefit"]
  other: ["do you sell gift baskets", "what do you do with leftover bread", "can I make a special request on my sandwich", "how much is the donut french toast"]
- taught: ["do you have wifi?", "can I work on my laptop there"]
  answer: "Yes, wifi is free and the password is on your receipt. Laptops are welcome any time except weekend mornings."
  same: ["is there internet", "free wi-fi?", "Is it OK to sit with my computer for a couple of hours on a Tuesday?", "can i get online at the cafe"]
  other: ["do you have a restroom?", "I left my laptop there yesterday", "can I order online", "are laptops banned?"]
