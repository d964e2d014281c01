- taught: ["Y a-t-il un parking ?", "où se garer", "on peut stationner facilement ?"]
  answer: "Vous pouvez vous garer gratuitement sur la place Communale, juste devant le restaurant."
  same: ["vous avez un parking", "Où est-ce que je peux laisser ma voiture ?", "le parking est payant ?", "c'est facile de se garer près de chez vous"]
  other: ["y a-t-il un parc à proximité", "Où est la gare la plus proche ?", "il y a une station essence dans le coin ?", "combien de temps en voiture depuis Mons"]
- taught: ["Les chiens sont-ils acceptés ?", "je peux venir avec mon chien"]
  answer: "Oui, les chiens tenus en laisse sont les bienvenus. On leur apporte même une gamelle d'eau."
  same: ["acceptez-vous les animaux", "chien autorisé ?", "On a un petit bichon, il peut nous accompagner ?", "est ce que les chiens peuvent entrer dans le resto"]
  other: ["vous faites des hot-dogs ?", "Je peux venir avec mon bébé ?", "on peut avoir un doggy bag", "les groupes sont-ils acceptés"]
- taught: ["Peut-on payer par carte ?", "vous avez Bancontact", "quels moyens de paiement acceptez-vous"]
  answer: "Nous acceptons Bancontact, Visa, Mastercard, Payconiq et les espèces."
  same: ["vous prenez la CB ?", "Faut-il prévoir du liquide ?", "je peux régler avec payconiq", "paiement par visa possible"]
  other: ["je peux voir la carte ?", "Avez-vous une carte de fidélité ?", "quel est le prix moyen d'un repas", "faut-il payer un acompte pour réserver"]
- taught: ["Avez-vous une terrasse ?", "on peut manger dehors"]
  answer: "Oui, une terrasse de 30 places à l'arrière, ouverte de mai à septembre quand il fait beau."
  same: ["il y a des tables à l'extérieur ?", "la terrasse est ouverte", "Est-il possible de dîner en terrasse ?", "on aimerait s'installer dehors s'il fait beau, c'est possible"]
  other: ["on peut manger au bar ?", "Servez-vous en dehors des heures d'ouverture ?", "avez-vous la clim", "on peut manger tard le samedi"]
- taught: ["Avez-vous des plats sans gluten ?", "je suis coeliaque, que puis-je manger"]
  answer: "Les grillades avec pomme de terre au four sont sans gluten, sans les sauces chaudes. Pas de pâte à pizza sans gluten, désolé."
  same: ["options sans gluten ?", "Ma fille est intolérante au gluten, elle peut manger chez vous ?", "vous faites des pizzas sans gluten", "qu'est-ce qui ne contient pas de gluten à la carte"]
  other: ["avez-vous des plats sans lactose", "Je suis enceinte, que puis-je manger ?", "vous avez des cocktails sans alcool", "je suis allergique aux noix, quelles salades éviter"]
- taught: ["La viande est-elle halal ?", "vous faites du halal"]
  answer: "Non, aucune de nos viandes n'est halal."
  same: ["c'est halal ?", "Le poulet est halal ?", "avez vous des plats halal", "est-ce que votre boeuf est certifié hallal"]
  other: ["d'où vient la viande", "La viande est-elle maturée ?", "vous faites du casher", "le poulet est bio ?"]
- taught: ["Le restaurant est-il accessible en fauteuil roulant ?", "accès PMR", "c'est adapté aux personnes handicapées ?"]
  answer: "Oui, la salle est de plain-pied et les toilettes sont adaptées aux PMR."
  same: ["mon père est en chaise roulante, il pourra entrer ?", "Y a-t-il des marches à l'entrée ?", "accessible aux personnes à mobilité réduite", "vous avez un accès handicapé"]
  other: ["le restaurant est-il accessible en bus", "Avez-vous des chaises hautes ?", "il y a un accès wifi ?", "c'est adapté pour un dîner romantique"]
- taught: ["Peut-on privatiser la salle ?", "vous louez une salle pour des fêtes"]
  answer: "Oui, la salle du fond se privatise de 20 à 45 personnes, sans frais de location si vous mangez sur place."
  same: ["je cherche une salle pour une communion", "Est-il possible de réserver tout un espace rien que pour nous ?", "privatisation possible pour 30 personnes", "avez-vous une salle privée pour un banquet"]
  other: ["je voudrais réserver une table pour deux", "La salle est-elle bruyante ?", "vous louez des chambres", "vous faites traiteur à domicile pour des fêtes ?"]
- taught: ["Vendez-vous des bons cadeaux ?", "je voudrais offrir un repas chez vous", "chèque cadeau"]
  answer: "Oui, nos bons cadeaux s'achètent au comptoir, du montant de votre choix. Ils sont valables un an."
  same: ["vous faites des cartes cadeaux", "Comment acheter un bon pour mes parents ?", "possible d'avoir un bon cadeau de 50 euros", "j'aimerais faire cadeau d'un resto à une amie, vous avez ça ?"]
  other: ["vendez-vous votre foie gras en bocal", "Y a-t-il un cadeau avec le plat enfant ?", "l'apéritif est offert ?", "quel est le bon numéro pour vous appeler"]
- taught: ["Peut-on apporter son vin ?", "droit de bouchon"]
  answer: "Oui, avec un droit de bouchon de 12 € par bouteille."
  same: ["je peux venir avec ma propre bouteille", "Combien coûte le droit de bouchon ?", "on peut amener notre champagne", "acceptez vous qu'on ramène notre vin"]
  other: ["quels vins avez-vous", "Combien coûte une bouteille de rouge ?", "quel vin avec l'entrecôte", "peut-on repartir avec la bouteille entamée"]
- taught: ["Puis-je apporter un gâteau d'anniversaire ?", "on peut amener notre propre gâteau"]
  answer: "Bien sûr. On le garde au frais et on le sert pour 1,50 € par personne."
  same: ["je peux venir avec le gâteau pour l'anniv de mon fils", "Acceptez-vous un gâteau de notre pâtissier ?", "y a des frais si on ramène le gateau", "est-ce qu'on peut apporter notre dessert pour un anniversaire"]
  other: ["quels gâteaux avez-vous en dessert", "Le repas est offert le jour de son anniversaire ?", "puis-je apporter des ballons", "on peut amener un petit pot pour bébé"]
- taught: ["Êtes-vous ouverts les jours fériés ?", "ouvert à Noël ?", "c'est ouvert le 15 août"]
  answer: "Nous ouvrons les jours fériés qui tombent du mercredi au dimanche, sauf le 25 décembre et le 1er janvier."
  same: ["vous êtes ouvert le 1er mai", "Le resto ferme les jours fériés ?", "ouvert le 21 juillet ?", "est-ce qu'on peut venir manger le jour de l'an"]
  other: ["êtes-vous ouverts le mardi", "Quel est le menu de Noël ?", "depuis quand êtes-vous ouverts", "y a-t-il un supplément les jours fériés"]
- taught: ["Acceptez-vous les chèques-repas ?", "vous prenez les tickets resto"]
  answer: "Oui pour les chèques-repas belges Edenred, Pluxee et Monizze. Les titres-restaurant français ne passent pas."
  same: ["je peux payer avec ma carte Edenred", "cheques repas acceptés ?", "Les tickets restaurant français sont valables chez vous ?", "vous prenez Pluxee ou Monizze"]
  other: ["acceptez-vous les chèques-vacances", "Je peux avoir une copie de mon ticket de caisse ?", "vous prenez les réservations par mail", "combien de temps dure un repas"]
- taught: ["Est-ce que vous recrutez ?", "je cherche un job étudiant", "comment postuler"]
  answer: "On cherche régulièrement du monde en salle et en cuisine, étudiants compris. Envoyez votre CV à info@patatehouse.com."
  same: ["vous engagez en ce moment ?", "Où envoyer mon CV ?", "cherchez vous un serveur", "avez-vous des offres d'emploi"]
  other: ["y a-t-il une réduction étudiant", "Je cherche votre adresse", "qui travaille en cuisine", "avez-vous des offres en ce moment sur les pizzas"]
- taught: ["Y a-t-il des jeux pour les enfants ?", "vous avez une plaine de jeux"]
  answer: "Pas de plaine de jeux, mais un petit coin enfants dans la salle avec des coloriages, des livres et des Duplo."
  same: ["il y a un coin jeux ?", "Les enfants ont de quoi s'occuper pendant le repas ?", "aire de jeux pour les petits", "est-ce qu'il y a un espace où les enfants peuvent jouer"]
  other: ["y a-t-il des portions pour les enfants", "Vous avez un billard ou des fléchettes ?", "vous avez une table à langer", "jusqu'à quel âge le tarif enfant"]
