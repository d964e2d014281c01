- taught: ["¿tenéis cuna?", "vamos con un bebé, ¿hay dónde acostarlo?"]
  answer: "Sí, tenemos una cuna de viaje con sus sábanas, sin coste. Avisadnos y la dejamos montada."
  same: ["hay cuna disponible", "¿nos podéis poner una cunita para la niña?", "Hola, mi hijo tiene 8 meses, ¿tenéis cama de bebé?", "se puede pedir cuna d viaje"]
  other: ["¿tenéis trona?", "¿tengo que llevar mi propia cuna?", "¿cuántas camas hay?", "¿hay bañera para el bebé?"]
- taught: ["¿la leña está incluida?", "¿hay leña para la chimenea?", "¿tenemos que llevar leña?"]
  answer: "Os dejamos un cesto de leña gratis al llegar. Cada cesto adicional cuesta 6 €."
  same: ["cuanto cuesta la leña", "¿ponéis vosotros la madera para el fuego?", "Queremos encender la chimenea, ¿dejáis troncos?", "la leña se paga aparte?"]
  other: ["¿la casa tiene chimenea?", "¿la ropa de cama está incluida?", "¿cómo se abre el tiro de la chimenea?", "¿hay algún horno de leña por la zona?"]
- taught: ["¿hay supermercado cerca?", "¿dónde podemos hacer la compra?"]
  answer: "En Miñera no hay tiendas. El supermercado más cercano está en La Magdalena, a unos 20 minutos en coche."
  same: ["hay alguna tienda en el pueblo", "super mas cercano", "¿Dónde se compra comida por allí?", "Llegamos sin provisiones, ¿hay algún ultramarinos a mano?"]
  other: ["¿hay restaurantes cerca?", "¿hay gasolinera cerca?", "¿a qué hora cierra el supermercado?", "¿está en venta la casa? me interesa la compra"]
- taught: ["¿tiene piscina la casa?"]
  answer: "No, no tenemos piscina. En verano la gente se baña en el embalse."
  same: ["hay piscina?", "¿el alojamiento cuenta con piscina privada?", "Los niños preguntan si hay pisci en el jardín", "tiene pileta"]
  other: ["¿tiene jardín la casa?", "¿tiene jacuzzi la casa?", "¿cuánto cuesta la piscina del balneario?", "¿podemos montar una piscina hinchable?"]
- taught: ["¿hay aire acondicionado?", "¿las habitaciones tienen climatizador para el verano?"]
  answer: "No, ni hace falta: los muros de piedra mantienen la casa fresca y por la noche refresca hasta en agosto."
  same: ["tiene aire la casa", "a/a en los dormitorios?", "Vamos en julio y soy muy caluroso, ¿tenéis aire acondicionado?", "hay aire acondiconado en el salon"]
  other: ["¿hay calefacción?", "¿qué actividades hay al aire libre?", "¿hay acondicionador y champú?", "¿la casa es fresca en verano?"]
- taught: ["¿se puede pagar con tarjeta?", "¿aceptáis Bizum?", "formas de pago"]
  answer: "Aceptamos Bizum, transferencia y efectivo. No tenemos datáfono."
  same: ["puedo pagar en metalico", "¿cómo se os paga?", "¿Os vale una transferencia bancaria?", "admitis visa"]
  other: ["¿cuánto hay que pagar de anticipo?", "¿se puede pagar a plazos?", "¿hay cajero en el pueblo?", "¿cuándo se hace el pago final?"]
- taught: ["¿hay que dejar fianza?"]
  answer: "Sí, 150 € a la llegada. Se devuelven en 48 horas si todo está en orden."
  same: ["pedís depósito por daños?", "¿cobráis fianza al entrar?", "¿Se deja algún dinero en garantía por si se rompe algo?", "lleva fiansa el alquiler"]
  other: ["¿hay que dejar propina?", "¿de cuánto es el anticipo para reservar?", "¿se puede alquilar sin fianza?", "¿el agua caliente va con depósito?"]
- taught: ["¿podemos llegar más tarde de las 18:00?", "llegaremos de noche, ¿hay problema?", "check-in tardío"]
  answer: "Podéis llegar a la hora que sea. Avisadnos y os dejamos la llave en una caja con código junto a la puerta."
  same: ["no llegamos hasta las 11 de la noche", "¿se puede entrar de madrugada?", "Salimos de Madrid después de trabajar y estaremos allí sobre las 22h, ¿cómo lo hacemos?", "que pasa si nos retrasamos y llegamos fuera de hora"]
  other: ["¿podemos entrar por la mañana, antes de la hora?", "¿cuánto cuesta la noche?", "¿cómo se llega desde Oviedo?", "¿hasta qué hora dan cenas los restaurantes?"]
- taught: ["¿podemos salir más tarde el domingo?", "late check out"]
  answer: "Si no entra nadie ese día, podéis quedaros hasta las 18:00 sin recargo. Os lo confirmamos la víspera."
  same: ["¿nos podemos quedar a comer el último día?", "es posible dejar la casa por la tarde", "¿Se puede retrasar la hora de salida?", "salida tardia tiene coste?"]
  other: ["¿a qué hora es la entrada?", "¿podemos quedarnos una noche más?", "¿dónde se puede salir de fiesta hasta tarde?", "¿cuánto cuesta la noche del domingo?"]
- taught: ["¿se puede poner una cama supletoria?", "somos 8, ¿cabemos?", "¿admitís una persona más?"]
  answer: "No, lo sentimos. La licencia es para 7 personas y no podemos añadir camas."
  same: ["podemos ir ocho adultos si uno duerme en el sofa", "cama extra?", "Seríamos 9, ¿podemos llevar colchones hinchables?", "¿hay posibilidad de una plaza adicional?"]
  other: ["somos 6, ¿cabemos?", "¿cuánto miden las camas?", "¿nos dais una manta extra?", "¿es más barato si vamos solo dos personas?"]
- taught: ["¿la casa es accesible en silla de ruedas?"]
  answer: "Solo en parte. La planta baja no tiene escalones, pero los tres dormitorios están arriba y no hay ascensor."
  same: ["está adaptada para movilidad reducida", "Mi madre no puede subir escaleras, ¿podrá alojarse?", "accesibilidad para discapacitados", "voy con andador, me apañare en la casa?"]
  other: ["¿hay rutas accesibles para familias?", "¿cuántas sillas hay en el comedor?", "¿de qué año es la escalera?", "¿el balneario es accesible en silla de ruedas?"]
- taught: ["¿puedo cargar el coche eléctrico?", "¿hay punto de recarga?"]
  answer: "No hay cargador, pero podéis usar el enchufe exterior (carga lenta) por 10 € la noche."
  same: ["vamos con un tesla, se puede enchufar alli", "cargador vehiculo electrico", "¿Tenéis toma para un híbrido enchufable?", "¿cuánto cobráis por recargar el coche?"]
  other: ["¿dónde se aparca el coche?", "¿hay enchufes junto a la cama?", "¿la cocina es eléctrica o de gas?", "¿hay punto limpio en el pueblo?"]
- taught: ["¿se puede llegar en transporte público?", "¿hay autobús hasta Miñera?", "no tenemos coche, ¿cómo vamos?"]
  answer: "Al pueblo no llega ni autobús ni tren. Sin coche, lo mejor es un taxi desde León, unos 65 €."
  same: ["bus desde leon a la casa", "¿se puede ir en tren?", "No conduzco, ¿qué opciones tengo para llegar?", "hay alsa que pare en el pueblo"]
  other: ["¿hay parking público?", "¿a cuántos kilómetros está León?", "¿cabe un autobús por las calles del pueblo?", "¿dónde puedo alquilar un coche?"]
- taught: ["¿hacen falta cadenas en invierno?", "¿se llega bien si nieva?"]
  answer: "La quitanieves pasa a diario y casi nunca se corta la carretera. Aun así, de diciembre a marzo traed cadenas por si acaso."
  same: ["como está el acceso con nieve", "¿necesito neumáticos de invierno?", "Vamos en enero, ¿nos podemos quedar aislados por una nevada?", "limpian la carretera cuando nieva"]
  other: ["¿qué cadenas se ven en la tele?", "¿abrís en invierno?", "¿se llega bien con una caravana?", "¿alquiláis raquetas de nieve?"]
- taught: ["¿hay estaciones de esquí cerca?"]
  answer: "Leitariegos y Valgrande-Pajares quedan a algo menos de una hora en coche."
  same: ["donde se puede esquiar en invierno", "¿a cuánto están las pistas?", "Queremos hacer snow, ¿qué estación pilla más a mano?", "distancia a leitariegos"]
  other: ["¿se puede hacer esquí acuático?", "¿hay estaciones de servicio cerca?", "¿cuánto vale el forfait?", "¿hay pistas de pádel cerca?"]
- taught: ["¿dais desayunos?", "¿el desayuno está incluido?"]
  answer: "No, es solo alojamiento. Cada grupo se prepara el desayuno en la cocina."
  same: ["entra el desayuno en el precio", "¿servís algo de desayunar por la mañana?", "se puede contratar desalluno", "¿Es en régimen de alojamiento y desayuno?"]
  other: ["¿hay cafetería cerca para desayunar?", "¿el wifi está incluido?", "¿hay tostador para el desayuno?", "¿tenemos que hacernos nosotros el desayuno?"]
- taught: ["¿hay aceite y sal en la cocina?", "¿dejáis productos básicos para cocinar?"]
  answer: "Sí, encontraréis aceite, vinagre, sal, azúcar y algunas especias."
  same: ["hay condimentos", "¿tenéis lo básico de despensa, tipo azúcar o aceite?", "Estoy haciendo la lista de la compra, ¿en la casa hay sal y especias?", "hay algo para aliñar la ensalada"]
  other: ["¿hay horno en la cocina?", "¿tenemos que llevar aceite?", "¿dejáis productos de limpieza?", "¿la calefacción es de radiadores de aceite?"]
- taught: ["¿qué cápsulas usa la cafetera?"]
  answer: "Las Nespresso Original, las pequeñas. Valen las compatibles, pero no las Vertuo."
  same: ["sirven las capsulas de mercadona para la nespresso", "¿la Nespresso es Vertuo o de las normales?", "Voy a comprar café en cápsulas, ¿cuáles llevo?", "tipo de capsulas"]
  other: ["¿hay cafetera en la casa?", "¿qué pastillas usa el lavavajillas?", "¿dónde se reciclan las cápsulas?", "¿qué cafetería hay cerca?"]
- taught: ["¿se puede beber el agua del grifo?", "¿el agua es potable?"]
  answer: "Sí, viene de manantial, está tratada y es muy buena."
  same: ["el agua de la casa es apta para consumo", "¿Puedo darles agua del grifo a los niños?", "agua potable?", "se pude beber del grifo"]
  other: ["¿hace falta llevar agua embotellada?", "¿se puede uno bañar en el agua del embalse?", "¿hay agua caliente para siete duchas?", "¿se puede beber de los arroyos en las rutas?"]
- taught: ["¿dónde está el médico más cercano?", "¿hay centro de salud?", "urgencias cerca"]
  answer: "El centro de salud de La Magdalena, a unos 20 minutos, tiene urgencias las 24 horas. El hospital está en León."
  same: ["hospital mas cercano", "si el niño se pone malo, ¿adónde lo llevamos?", "¿Hay ambulatorio por la zona?", "necesito que me vea un doctor, donde voy"]
  other: ["¿dónde está el veterinario más cercano?", "¿hay botiquín en la casa?", "¿hay algún centro de bienestar o balneario?", "¿devolvéis el anticipo con justificante médico?"]
- taught: ["¿hacéis factura?", "necesito factura a nombre de mi empresa"]
  answer: "Sí, mandadnos los datos fiscales y os la enviamos por correo al terminar la estancia."
  same: ["podeis emitir factura con CIF", "¿me dais factura con el IVA desglosado?", "Soy autónomo, ¿me podéis facturar la estancia?", "dais fatura?"]
  other: ["¿la factura de la luz se paga aparte?", "¿qué empresa organiza el piragüismo?", "¿hacéis precio especial a empresas?", "¿cobráis más por hacer factura?"]
- taught: ["¿tenemos que limpiar antes de irnos?", "¿se cobra la limpieza final?"]
  answer: "La limpieza final va incluida en el precio. Solo pedimos dejar los platos fregados y sacar la basura."
  same: ["hay gastos de limpieza", "¿cómo hay que dejar la casa al salir?", "¿Hace falta barrer y fregar el último día?", "la limpieza va aparte?"]
  other: ["¿viene alguien a limpiar durante la estancia?", "¿está limpia el agua del embalse?", "¿a qué hora tenemos que irnos?", "¿dónde están los contenedores de basura?"]
- taught: ["¿podemos guardar las bicis?"]
  answer: "Sí, hay un cobertizo con llave donde caben seis bicicletas."
  same: ["hay sitio cerrado para bicicletas", "Vamos con las BTT, ¿tenéis dónde dejarlas seguras por la noche?", "guardabicis?", "¿tenéis trastero para meter las bicis?"]
  other: ["¿alquiláis bicis?", "¿hay rutas para bici?", "¿podéis guardarnos las fechas?", "¿podemos guardar las maletas el último día?"]
- taught: ["¿el jardín está vallado?", "¿la finca está cerrada para que no se escapen los niños?"]
  answer: "Sí, lo rodea un muro de piedra de metro y medio y la portilla tiene pestillo."
  same: ["tiene valla el jardin", "¿el exterior está cercado?", "Tengo un peque de 2 años, ¿la parcela está cerrada del todo?", "hay cerramiento alrededor de la casa"]
  other: ["¿el jardín tiene barbacoa?", "¿la casa está cerrada en noviembre?", "¿pueden salirse los niños del jardín a la carretera?", "¿el jardín está iluminado?"]
- taught: ["¿se alquila por habitaciones?", "¿puedo reservar solo un dormitorio?", "¿la casa se comparte con otros huéspedes?"]
  answer: "No, se alquila siempre entera y para un solo grupo."
  same: ["alquilais habitaciones sueltas", "Somos una pareja, ¿podemos coger únicamente la habitación principal?", "¿habrá más clientes alojados a la vez que nosotros?", "se puede pillar solo un cuarto"]
  other: ["¿se alquila la casa entera?", "¿cuántas habitaciones tiene?", "¿se alquila por meses?", "¿puedo reservar solo una noche?"]
- taught: ["¿pueden venir amigos a pasar el día?"]
  answer: "Sí, hasta cuatro visitas durante el día, avisándonos antes. No pueden quedarse a dormir."
  same: ["se admiten visitas", "Mis padres viven en León, ¿pueden acercarse a comer con nosotros?", "¿podemos invitar a gente a la barbacoa aunque no se aloje?", "puede venir alguien de fuera un rato por la tarde"]
  other: ["¿qué se puede visitar en un día?", "¿puedo visitar la casa antes de reservar?", "¿podemos hacer una despedida de soltero con amigos?", "¿están prohibidas las visitas?"]
- taught: ["¿tenéis bonos regalo?", "quiero regalar una estancia"]
  answer: "Preparamos bonos regalo por las noches que quieras, válidos un año. Pídenoslo por WhatsApp."
  same: ["tarjeta regalo", "¿Puedo comprarles a mis padres un finde sin fecha cerrada?", "vendeis vales para regalar", "como regalo una escapada en vuestra casa"]
  other: ["¿aceptáis Smartbox?", "¿hay regalo de bienvenida?", "¿dónde comprar embutido para regalar?", "¿cuál es la estancia mínima?"]
- taught: ["¿hay descuento por una semana entera?", "precio para estancias largas"]
  answer: "A partir de 7 noches aplicamos un 10 % de descuento, y un 15 % a partir de 14."
  same: ["sale mas barato si nos quedamos 10 dias", "¿hacéis rebaja por una quincena?", "Pensamos estar dos semanas, ¿mejoráis el precio?", "oferta por 7 noches"]
  other: ["¿hay descuento por familia numerosa?", "¿cuál es el precio de un fin de semana?", "¿Semana Santa es temporada alta?", "¿hay rutas largas de senderismo?"]
- taught: ["¿la tele tiene Netflix?"]
  answer: "Es una smart TV con Netflix, Prime y Disney+, pero hay que entrar con vuestra propia cuenta."
  same: ["es smart tv?", "¿se pueden ver plataformas de streaming?", "¿Puedo poner mi Disney Plus en el televisor?", "hay netflis"]
  other: ["¿de cuántas pulgadas es la tele?", "¿hay tele en los dormitorios?", "¿hay DVD para niños?", "¿se puede teletrabajar?"]
- taught: ["¿qué datos necesitáis de los huéspedes?", "¿hay que enviar el DNI?", "registro de viajeros"]
  answer: "Por ley registramos a todos los viajeros. Unos días antes os mandamos un enlace para rellenar nombre, DNI o pasaporte y domicilio de cada uno."
  same: ["que documentacion hay que presentar", "¿pedís el carnet de identidad de todos?", "¿Cómo se hace el parte para la Guardia Civil?", "soy extranjero, vale el pasaporte para registrarme?"]
  other: ["¿cuál es vuestro número de registro turístico?", "¿hay cobertura de datos móviles?", "¿qué opinan los huéspedes?", "¿qué documentos necesito para pescar?"]
