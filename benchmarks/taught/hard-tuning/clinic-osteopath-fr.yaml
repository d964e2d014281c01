- taught: ["faut-il une ordonnance ?", "dois-je voir mon médecin avant de venir", "prescription médicale obligatoire ?"]
  answer: "Non, vous pouvez prendre rendez-vous directement, sans passer par un médecin."
  same: ["besoin d'une ordo ?", "est-ce qu'il faut être adressé par son généraliste", "Bonjour, me faut-il un courrier du médecin traitant pour vous consulter ?", "ordonance necessaire"]
  other: ["peut-on venir sans ordonnance ?", "pouvez-vous me faire une ordonnance ?", "faut-il une carte Vitale ?", "êtes-vous médecin ?"]
- taught: ["comment dois-je m'habiller ?", "faut-il se déshabiller pendant la séance"]
  answer: "Venez en tenue souple, type legging ou short et tee-shirt. Vous pouvez rester habillé(e) pendant toute la séance."
  same: ["quelle tenue prévoir", "est-ce qu'on est en sous-vêtements ?", "Je suis pudique, je peux garder mes vêtements ?", "je met quoi comme habits"]
  other: ["combien de temps dure la séance", "faut-il être à jeun pour la séance", "j'ai oublié un vêtement au cabinet", "j'ai mal à l'épaule en m'habillant, pouvez-vous m'aider ?"]
- taught: ["faites-vous des consultations à domicile ?"]
  answer: "Oui, le jeudi matin, à Meudon, Clamart et Sèvres. Comptez 90 €, sur rendez-vous par téléphone."
  same: ["vous vous déplacez chez les patients ?", "osteo a domicile", "Ma mère ne peut plus sortir, pourriez-vous venir chez elle à Meudon ?", "possible de faire la séance chez moi"]
  other: ["faites-vous des consultations en visio ?", "quels exercices faire à domicile ?", "soignez-vous les vertèbres déplacées ?", "consultez-vous uniquement au cabinet ?"]
- taught: ["comment annuler mon rendez-vous ?", "y a-t-il des frais d'annulation", "je dois décaler mon rdv"]
  answer: "Vous pouvez annuler ou déplacer votre rendez-vous sur Doctolib, sans frais jusqu'à 24 h avant. Passé ce délai, la séance est due."
  same: ["j'ai un empêchement, comment reporter", "conditions d'annulation", "Jusqu'à quand peut-on se décommander sans payer ?", "changer la date de ma séance"]
  other: ["comment prendre rendez-vous ?", "y a-t-il des frais de dossier", "pouvez-vous me prévenir si un créneau se libère ?", "j'ai le bassin décalé, que faire"]
- taught: ["combien de séances faut-il ?", "une seule séance suffit-elle"]
  answer: "Une à trois séances suffisent le plus souvent. Pour une douleur ancienne il en faut parfois davantage, nous faisons le point ensemble."
  same: ["il faudra revenir combien de fois", "nombre de séances nécessaires", "En combien de rendez-vous mon mal de dos sera-t-il réglé ?", "est ce que c'est réglé en une fois"]
  other: ["combien coûte une séance ?", "combien de séances ma mutuelle rembourse-t-elle ?", "combien de temps dure une séance", "combien de patients voyez-vous par jour"]
- taught: ["est-ce normal d'avoir des courbatures après la séance ?", "j'ai plus mal depuis hier, c'est normal après l'ostéo ?", "fatigue après la consultation"]
  answer: "Courbatures, fatigue ou douleur un peu ravivée sont fréquentes pendant 48 à 72 h. Si cela dure ou s'aggrave, appelez-moi."
  same: ["effets secondaires après une séance", "je suis tout courbaturé depuis votre manipulation", "Combien de temps dure l'effet rebond ?", "crevée le lendemain du rdv, je dois m'inquieter ?"]
  other: ["traitez-vous les courbatures après un marathon ?", "peut-on consulter pour de la fatigue ?", "puis-je conduire après la séance ?", "est-ce normal d'avoir mal au dos enceinte ?"]
- taught: ["puis-je faire du sport après la séance ?", "quand reprendre l'entraînement après l'ostéo"]
  answer: "Attendez 48 heures avant toute activité intense. La marche, elle, est conseillée dès le jour même."
  same: ["je peux aller courir le soir du rdv ?", "combien de jours sans sport après une consultation", "J'ai un match de tennis le lendemain de ma séance, c'est gênant ?", "muscu apres osteo"]
  other: ["puis-je faire du sport avant la séance ?", "recevez-vous les sportifs ?", "quand reprendre le sport après un accouchement", "puis-je boire de l'alcool après la séance ?"]
- taught: ["est-ce remboursé par la Sécurité sociale ?", "prenez-vous la carte Vitale"]
  answer: "Non, l'Assurance maladie ne rembourse pas l'ostéopathie, la carte Vitale ne sert donc pas."
  same: ["la sécu prend en charge ?", "remboursement cpam", "Dois-je apporter ma carte vitale ?", "est ce que ameli rembourse une partie"]
  other: ["est-ce remboursé par la mutuelle ?", "prenez-vous la carte bancaire", "mon bébé est-il en sécurité pendant la séance ?", "avez-vous un tarif social ?"]
- taught: ["donnez-vous une facture pour la mutuelle ?"]
  answer: "Oui, je vous l'envoie par e-mail le jour même. Si vous l'avez égarée, je peux vous en refaire une."
  same: ["aurai-je un justificatif pour ma complémentaire", "vous faites des factures ?", "Il me faut une note d'honoraires pour me faire rembourser, c'est possible ?", "je peux avoir un duplicata de ma facture"]
  other: ["quelle mutuelle me conseillez-vous ?", "donnez-vous un certificat pour le sport ?", "puis-je consulter après une fracture ?", "la plupart des mutuelles remboursent-elles ?"]
- taught: ["dois-je apporter mes radios ?", "quels documents amener au rendez-vous"]
  answer: "Apportez vos examens récents si vous en avez (radios, IRM, comptes rendus), et le carnet de santé pour un enfant."
  same: ["je viens avec mon IRM ?", "que faut-il apporter", "Est-ce utile de prendre mes résultats de scanner ?", "faut il le carnet de santé du bébé"]
  other: ["faites-vous des radios au cabinet ?", "où passer une IRM à Meudon ?", "puis-je amener mon chien au rendez-vous", "quels diplômes avez-vous"]
- taught: ["est-ce que ça fait mal ?"]
  answer: "Non, les techniques sont douces. Une zone peut être sensible, et je m'arrête dès que vous me le dites."
  same: ["la séance est douloureuse ?", "J'appréhende un peu, vais-je souffrir pendant les manipulations ?", "sa fait mal l'osteo", "on a mal pendant que vous manipulez ?"]
  other: ["est-ce que c'est indolore ?", "est-ce que vous faites craquer ?", "ça fait mal quand je mâche, pouvez-vous m'aider ?", "pourquoi mon dos me fait mal la nuit ?"]
- taught: ["quelle différence entre ostéopathe et kiné ?", "kiné ou ostéo, lequel choisir"]
  answer: "Le kiné rééduque une zone, sur prescription et en plusieurs séances. L'ostéopathe travaille à la main sur l'ensemble du corps, de façon ponctuelle. Les deux se complètent bien."
  same: ["c'est pareil que la kiné ?", "osteo vs kine", "En quoi votre métier diffère-t-il de la kinésithérapie ?", "j'hésite entre vous et un kinésithérapeute"]
  other: ["quelle différence entre ostéopathe et chiropracteur ?", "connaissez-vous un bon kiné à Meudon ?", "y a-t-il un kiné dans le cabinet", "quelle différence de prix entre adulte et nourrisson ?"]
- taught: ["pouvez-vous me faire un arrêt de travail ?", "prescrivez-vous des médicaments"]
  answer: "Non, un ostéopathe ne délivre ni arrêt de travail ni ordonnance. Il faut voir votre médecin pour cela."
  same: ["vous pouvez m'arrêter quelques jours ?", "arret maladie possible", "Pourriez-vous me prescrire des anti-inflammatoires ?", "est-ce que vous faites des ordonnances"]
  other: ["quel est l'arrêt de bus le plus proche ?", "dois-je arrêter mes médicaments avant la séance ?", "puis-je venir pendant mon arrêt de travail ?", "puis-je venir à 18h après le travail ?"]
- taught: ["où se garer ?", "y a-t-il un parking près du cabinet", "stationnement"]
  answer: "Il y a des places dans la rue Henri Barbusse, et la première heure est gratuite avec un ticket."
  same: ["je viens en voiture, je la mets où", "c'est facile de se garer ?", "Le stationnement est-il payant devant chez vous ?", "parkin a proximité"]
  other: ["où se trouve le cabinet ?", "y a-t-il une gare près du cabinet", "où attacher mon vélo ?", "y a-t-il un parc près du cabinet"]
- taught: ["quel est le code de la porte ?"]
  answer: "Pas de code en journée : sonnez à l'interphone « Cabinet Serey » et poussez la porte."
  same: ["digicode ?", "je suis en bas, comment j'entre dans l'immeuble", "À quel nom faut-il sonner ?", "y a un interphone ou un code"]
  other: ["quel est le code postal ?", "à quel étage est le cabinet ?", "quel est le code du wifi ?", "avez-vous un code promo ?"]
- taught: ["puis-je venir accompagné ?", "mon conjoint peut-il assister à la séance"]
  answer: "Bien sûr, une personne de votre choix peut rester avec vous pendant toute la consultation."
  same: ["je peux venir avec une amie ?", "accompagnant autorisé ?", "Je serais plus rassurée si ma sœur restait dans la pièce, c'est possible ?", "mon mari peut entrer avec moi"]
  other: ["accompagnez-vous les parcours de FIV ?", "mon conjoint peut-il prendre mon rendez-vous à ma place", "faut-il obligatoirement venir accompagné ?", "puis-je venir sans rendez-vous ?"]
- taught: ["mon ado peut-il venir seul ?", "un mineur doit-il être avec un parent"]
  answer: "Un parent doit être présent jusqu'à 16 ans. Ensuite, une autorisation parentale signée suffit."
  same: ["j'ai 17 ans, je peux consulter sans mes parents ?", "Puis-je déposer ma fille de 13 ans et revenir la chercher ?", "autorisation parentale necessaire ?", "à partir de quel âge un enfant vient sans adulte"]
  other: ["quel est le tarif pour un ado ?", "mon ado a une scoliose, pouvez-vous l'aider ?", "travaillez-vous seule ?", "faut-il consulter pour une douleur mineure"]
- taught: ["puis-je venir pendant mes règles ?"]
  answer: "Oui, cela ne gêne en rien la séance."
  same: ["je serai indisposée le jour du rdv, je peux maintenir ?", "séance possible pendant les menstruations", "Mes règles viennent d'arriver, je viens quand même ?", "on peut consulter en ayant ses regles"]
  other: ["l'ostéopathie soulage-t-elle les règles douloureuses ?", "dois-je reporter si j'ai mes règles ?", "comment je règle la séance ?", "puis-je venir pendant ma chimio ?"]
- taught: ["j'ai de la fièvre, je viens quand même ?", "puis-je consulter si je suis malade", "j'ai le covid, je maintiens le rdv ?"]
  answer: "Non, en cas de fièvre ou d'infection contagieuse, mieux vaut attendre d'être guéri. Prévenez-moi, le report est gratuit."
  same: ["je peux venir avec la grippe ?", "39 de température ce matin, la séance est possible ?", "Mon bébé est fiévreux, je vous l'amène malgré tout ?", "gastro depuis hier, je garde mon rendez vous ?"]
  other: ["comment faire baisser la fièvre ?", "l'ostéopathie aide-t-elle pour le covid long ?", "puis-je consulter si je suis enceinte", "le masque est-il obligatoire ?"]
- taught: ["parlez-vous anglais ?"]
  answer: "Oui, la consultation peut se faire entièrement en anglais."
  same: ["consultation en anglais possible ?", "Mon mari est britannique et ne parle pas français, pouvez-vous le recevoir dans sa langue ?", "vous etes anglophone", "vous vous débrouillez en anglais ?"]
  other: ["parlez-vous espagnol ?", "le site existe-t-il en anglais ?", "consultez-vous uniquement en français ?", "avez-vous étudié en Angleterre ?"]
- taught: ["avez-vous un tarif étudiant ?", "réduction pour les étudiants"]
  answer: "55 € la séance, sur présentation de la carte d'étudiant."
  same: ["je suis à la fac, c'est moins cher ?", "prix etudiant", "Combien paie-t-on quand on fait encore ses études ?", "ya une reduc pour les étudiantes"]
  other: ["avez-vous un tarif senior ?", "quel est le tarif nourrisson ?", "où avez-vous étudié ?", "réduction pour les demandeurs d'emploi"]
- taught: ["prenez-vous des stagiaires ?", "je suis en école d'ostéo, puis-je faire un stage d'observation"]
  answer: "Pas pour le moment, désolée. Bon courage dans vos recherches !"
  same: ["recherche stage en cabinet d'ostéopathie", "Ma fille cherche son stage de 3e, pourriez-vous l'accueillir ?", "vous acceptez les stages", "puis-je venir observer vos consultations pour ma formation"]
  other: ["prenez-vous de nouveaux patients ?", "de quelle école d'ostéo êtes-vous diplômée", "animez-vous des stages de massage bébé ?", "quelle école d'ostéo conseillez-vous"]
- taught: ["peut-on offrir une séance ?", "faites-vous des bons cadeaux", "carte cadeau"]
  answer: "Oui, je propose des bons cadeaux valables six mois. Écrivez-moi et je vous l'envoie par e-mail."
  same: ["je voudrais offrir un drainage à ma sœur, c'est possible ?", "vous vendez des chèques cadeaux", "Puis-je acheter une consultation comme cadeau de naissance ?", "bon kdo ?"]
  other: ["la première séance est-elle offerte ?", "acceptez-vous les chèques ?", "avez-vous une carte de fidélité", "avez-vous une offre d'emploi ?"]
- taught: ["soignez-vous les animaux ?"]
  answer: "Non, je ne soigne que les humains ! Adressez-vous à un ostéopathe animalier."
  same: ["vous faites de l'ostéo pour chien ?", "mon chat boite, pouvez-vous le voir", "ostéopathie équine ?", "Est-ce que vous manipulez aussi les chevaux ?"]
  other: ["les animaux sont-ils admis en salle d'attente ?", "soignez-vous les nourrissons ?", "je suis tombée de cheval, puis-je consulter ?", "mon chien guide peut-il entrer ?"]
- taught: ["que se passe-t-il si je suis en retard ?", "j'aurai 10 minutes de retard"]
  answer: "Envoyez-moi un SMS. Jusqu'à 15 minutes de retard, je vous reçois pour une séance un peu écourtée. Au-delà, il faudra reprogrammer."
  same: ["coincé dans les bouchons, je ne serai pas à l'heure", "quel retard tolérez-vous", "Mon train est bloqué, me prendrez-vous si j'arrive à 14h20 au lieu de 14h ?", "je suis a la bourre pour mon rdv"]
  other: ["êtes-vous souvent en retard ?", "mon bébé a un retard moteur, pouvez-vous l'aider ?", "jusqu'à quelle heure consultez-vous le soir ?", "faut-il arriver 10 minutes en avance"]
- taught: ["le cabinet est-il ouvert en août ?", "quand partez-vous en vacances cet été"]
  answer: "Le cabinet est fermé du 3 au 23 août, et ouvert normalement le reste de l'été."
  same: ["vous consultez en juillet août ?", "dates des congés d'été", "Serez-vous là la semaine du 10 août ?", "fermeture estivale"]
  other: ["le cabinet est-il ouvert le samedi ?", "êtes-vous là pendant les vacances de Noël ?", "acceptez-vous les chèques vacances", "le cabinet est-il climatisé en été ?"]
- taught: ["puis-je consulter avec une hernie discale ?"]
  answer: "Oui, avec des techniques douces et adaptées. En cas de perte de force dans la jambe ou de troubles urinaires, voyez d'abord un médecin en urgence."
  same: ["hernie L5-S1, l'ostéo c'est possible ?", "vous prenez les patients qui ont une hernie au dos", "On m'a trouvé une protrusion discale, pouvez-vous me manipuler ?", "osteo compatible avec ernie discale"]
  other: ["puis-je consulter avec une hernie inguinale ?", "faut-il opérer une hernie discale ?", "puis-je consulter avec de l'ostéoporose ?", "l'ostéopathie est-elle dangereuse avec une hernie discale ?"]
- taught: ["pratiquez-vous des touchers internes ?", "y a-t-il un toucher vaginal pour l'endométriose"]
  answer: "Non, jamais. Toutes mes techniques sont externes."
  same: ["faites-vous des manipulations par voie interne", "pour le coccyx, vous passez par voie rectale ?", "J'appréhende : y aura-t-il un examen gynécologique pendant la séance ?", "osteo intra pelvienne ?"]
  other: ["vos techniques sont-elles uniquement externes ?", "prenez-vous en charge l'endométriose ?", "avez-vous été interne à l'hôpital ?", "allez-vous toucher ma nuque ?"]
- taught: ["puis-je entrer avec la poussette ?", "y a-t-il de la place pour une poussette"]
  answer: "Oui, elle passe dans l'ascenseur et vous pouvez la garder dans la salle de consultation."
  same: ["poussette ok ?", "le landau rentre dans l'ascenseur ?", "Je viens avec mon bébé en poussette, c'est faisable ?", "on peut monter la pousette au cabinet"]
  other: ["y a-t-il une table à langer ?", "faut-il laisser la poussette en bas ?", "y a-t-il de la place cette semaine", "aidez-vous pour les poussées dentaires ?"]
- taught: ["intervenez-vous en entreprise ?", "proposez-vous des séances pour nos salariés", "ostéo au bureau"]
  answer: "Oui, à la demi-journée ou à la journée, avec ma propre table. Écrivez-moi pour un devis."
  same: ["Je suis RH, pourriez-vous venir dans nos locaux pour l'équipe ?", "vous travaillez avec les CSE ?", "journée QVT avec une ostéopathe, possible ?", "prestations pour les sociétés"]
  other: ["intervenez-vous en maternité ?", "j'ai mal au dos au bureau, puis-je consulter ?", "quel est le SIRET de votre entreprise ?", "avez-vous des salariés ?"]
