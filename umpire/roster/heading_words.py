"""The words that headings are made of, in the languages that lists come in, grouped by what they speak of."""

_WORDS = {
    # Parts of a name.
    "name": "name names namen nom noms naam nombre nome navn namn nimi nev имя фио 姓名 氏名 名前",
    "given": "forename forenames vorname vornamen rufname prenom prenoms voornaam roepnaam imie jmeno fornamn fornavn "
    "etunimi keresztnev fname",
    "surname": "surname surnames nachname familienname zuname achternaam familienaam apellido apellidos cognome "
    "sobrenome apelido nazwisko prijmeni efternamn efternavn etternavn sukunimi vezeteknev фамилия lname",
    "first": "first given christian vor",
    "last": "last family famille",
    "second": "second",
    "earlier": "previous previously former prior",
    "middle": "middle initial initials prefix suffix title salutation maiden anrede titel civilite voorletters",
    "infix": "tussenvoegsel tussenvoegsels tussenv tussenvgsl voorvoegsel voorvoegsels tv infix particle particule "
    "namenszusatz",
    "real": "full real legal actual true own complete vollstandiger voller echter richtiger burgerlicher klarname "
    "echt out complet reel vrai volledige completo",
    # Whom a column is about.
    "person": "participant participants reenactor reenactors enactor player players attendee attendees member members "
    "person trooper holder guest registrant entrant teilnehmer teilnehmerin darsteller mitglied spieler deelnemer "
    "participante partecipante uczestnik reconstituteur",
    "emergency": "emergency kin nok ice ec notfall notfallkontakt urgence prevenir nood noodgeval noodcontact "
    "emergencia emergenza",
    "buyer": "buyer purchaser purchased booker booked billing bill payer customer cardholder submitter submitted by "
    "contact kaufer besteller kunde rechnung kontakt ansprechpartner acheteur payeur koper comprador",
    "other_person": "parent guardian spouse partner mother father leader commander commanding captain co oc owner "
    "sponsor referee friend doctor gp rep representative eltern leiter fuhrer besitzer halter chef responsable "
    "proprietaire witness",
    "persona": "character persona alias nick nickname callsign call stage portrayed fictional historical period "
    "user username screen forum display discord facebook charakter spitzname rollenname darstellungsname personnage "
    "pseudo pseudonym surnom",
    # Numbers.
    "tag": "tag badge bib roster startnummer startnr dossard",
    "number": "number nummer numero numer cislo no nr num n nro номер",
    "id": "id",
    "counter": "row line count counter index serial seq pos lfd lp sr sl",
    "record": "order booking ticket entry response submission respondent invoice transaction payment membership "
    "admission account reference ref barcode qr code bestell bestellung buchung commande billet",
    "registration": "registration reg card anmeldung inscription",
    # The other fields.
    "side": "side sides faction allegiance seite partei fraktion camp cote kant zijde bando fazione schieramento "
    "strona strana sida lado puoli oldal сторона",
    "alliance": "allied allies axis alliierte achse",
    "army": "army force forces armee",
    "team": "team equipe",
    "nationality": "nationality nation nationalitat nationalite nationaliteit",
    "home": "country land pays home live language sprache langue citizen citizenship passport residence birth born",
    "unit": "unit units einheit unite eenheid unidad unita unidade jednostka jednotka enhet enhed yksikko egyseg "
    "подразделение часть",
    "formation": "regiment regt company coy outfit group club society association organisation organization "
    "affiliation formation kompanie gruppe verein verband truppenteil compagnie groupe groep vereniging grupo "
    "gruppo grupa oddzial klub",
    "subunit": "platoon squad section troop battalion division brigade zug peloton",
    "role": "role roles rolle rol function funktion fonction functie duty ruolo rola funkcja roll rooli роль",
    "job": "position impression job trade speciality specialty specialism assignment post mos portrayal portray "
    "portraying playing aufgabe verwendung darstellung poste",
    "rank": "rank grade dienstgrad rang",
    "medic": "medic medics corpsman sanitater sanitaeter sani infirmier infirmiere hospik sanitariusz",
    "airborne": "airborne paratrooper para parachutist parachutiste fallschirmjager",
    "status": "status statut etat state estado stato stan",
    "attending": "attending attend attendance coming going rsvp teilnahme zusage present active",
    "cancelled": "cancelled canceled cancellation refunded withdrawn storniert storno abgesagt annule annulation "
    "rembourse geannuleerd refund deleted voided scratched removed waitlisted",
    "vehicle": "vehicle vehicles fahrzeug vehicule voertuig",
    "class": "category class type kind typ klasse kategorie categorie",
    "model": "model make chart modell modele",
    "capture": "capture captured capturable capturing",
    "projectile": "projectile projectiles",
    # Columns that hold none of the fields.
    "phone": "phone telephone tel mobile cell cellphone telefon handy mobil portable telefoon telefono gsm",
    "email": "email mail courriel",
    "time": "timestamp date time created modified zeitstempel datum horodateur tijdstempel fecha data",
    "detail": "address street city town zip postcode postal adresse ort size age years price cost fee total amount "
    "quantity qty many gender sex blood diet dietary allergies insurance policy licence license plate weapon "
    "notes note comment comments remarks bemerkung signature waiver paid relationship ip url website "
    "apt apartment suite occupation profession beruf",
    # Words that change nothing.
    "filler": "a an the your you yours my our i we what which whats s is are am be will would do does did please enter "
    "give write select choose pick tell us of for in on with as to at and or if any this that it from "
    "belong part joining join fight fighting falling fall like want wish prefer preferred intend plan taking take "
    "re reenactment reenacting reenact enactment living history main primary optional required answer question q "
    "open ended e dein deine deiner ihr ihre ihrer wie welche welcher welchem ist bist sind du sie heisst der die das "
    "des und oder bitte auf fur votre vos ton ta quel quelle est etes vous de d du l la le et ou je uw jouw wat welke "
    "van en y su tu del di o w who primer segundo still",
}
CONCEPT_OF = {word: concept for concept, words in _WORDS.items() for word in words.split()}
