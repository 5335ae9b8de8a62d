"""Lists in the shapes that booking services and clubs produce. The right readings are model-labelled."""

import pytest

from tests.unit.roster.importing import in_short, saved, workbook, xlsx

TWO = "Ian Roe/allied; Udo Falk/axis"
UNITS = "Ian Roe/allied/Dog Co; Udo Falk/axis/2. Zug"

HEADINGS = {
    "a question for everything": (
        "Timestamp,What's your name? (first and last),Which army will you portray?,Who do you fall in with?\n"
        "1/2/2027 10:00:00,Ian Roe,US Army,Dog Co\n1/2/2027 10:09:00,Udo Falk,Wehrmacht,2. Zug",
        UNITS,
    ),
    "instructions in the heading": (
        '"Your name, as it should appear on the list",Are you Allied or Axis?,'
        '"Unit (leave blank if you have no unit, and contact us)"\nIan Roe,Allied,Dog Co\nUdo Falk,Axis,2. Zug',
        UNITS,
    ),
    "database columns": (
        "id,created_at,firstName,last_name,faction,unit_name\n81,2027-01-02,Ian,Roe,allies,Dog Co\n"
        "85,2027-01-03,Udo,Falk,axis,2. Zug",
        UNITS,
    ),
    "a shop's buyer": (
        "Order Number,Billing First Name,Billing Last Name,Billing Company,Attendee Name,Product\n"
        "7001,May,Roe,Roe Ltd,Ian Roe,Allied weekend pass\n7002,Eva,Falk,,Udo Falk,Axis weekend pass",
        TWO,
    ),
    "buyer and guest in halves": (
        "Buyer first name,Buyer last name,Guest first name,Guest last name,Ticket name\n"
        "May,Roe,Ian,Roe,Reenactor - Allied\nMay,Roe,Udo,Falk,Reenactor - Axis",
        TWO,
    ),
    "one man books for all": (
        "First name,Last name,Name on ticket,Side\nIan,Roe,Ian Roe,Allied\nIan,Roe,Udo Falk,Axis",
        TWO,
    ),
    "a ticket office": (
        "Order code,Position ID,Status,Product,Attendee name,Attendee name: Given name,Attendee name: Family name\n"
        "A1B2C,1,paid,Allied,Ian Roe,Ian,Roe\nD3E4F,1,pending,Axis,Udo Falk,Udo,Falk\n"
        "G5H6J,1,canceled,Axis,Jan Alt,Jan,Alt",
        TWO,
    ),
    "next of kin first": (
        "Next of kin name,Next of kin number,Your name,Side\nMay Roe,0170 555 1234,Ian Roe,Allied\n"
        "Eva Falk,0171 555 9876,Udo Falk,Axis",
        TWO,
    ),
    "the leader's name": (
        "Unit commander name,Unit name,Member name,Side\nAl Day,Dog Co,Ian Roe,Allied\nOle Ek,2. Zug,Udo Falk,Axis",
        UNITS,
    ),
    "persona first": ("Persona name,Name,Side\nPvt Joe Doe,Ian Roe,Allied\nHans Hof,Udo Falk,Axis", TWO),
    "German": (
        "Lfd. Nr.;Nachname;Vorname;Notfallkontakt Name;Fraktion;Einheit;Funktion;Status\n"
        "1;Roe;Ian;May Roe;Alliierte;Dog Co;Sanitäterin;bezahlt\n2;Falk;Udo;Eva Falk;Achse;2. Zug;Schütze;offen\n"
        "3;Alt;Jan;Ute Alt;Achse;2. Zug;Funker;storniert",
        "Ian Roe/allied/Dog Co/medic; Udo Falk/axis/2. Zug",
    ),
    "French": (
        "Nom du participant;Prénom du participant;Nom payeur;Camp;Nom de l'unité;Statut de la commande\n"
        "Roe;Ian;Roe;Américain;Dog Co;Validé\nFalk;Udo;Roe;Axe;2. Zug;Validé\nAlt;Jan;Alt;Axe;2. Zug;Remboursé",
        UNITS,
    ),
    "Spanish": (
        "Nombre,Primer apellido,Segundo apellido,Bando,Unidad\nJuan,Gil,Mora,Aliados,La Nueve\nLuis,Paz,,Eje,250",
        "Juan Gil Mora/allied/La Nueve; Luis Paz/axis/250",
    ),
    "Polish": ("Lp.;Imię i nazwisko;Strona;Grupa\n1;Ian Roe;Alianci;Dog Co\n2;Udo Falk;Niemcy;2. Zug", UNITS),
    "Dutch": (
        "Achternaam;Tussenv.;Roepnaam;Zijde\nWit;de;Kees;Geallieerden\nBos;;Wim;Duits",
        "Kees de Wit/allied; Wim Bos/axis",
    ),
    "a language that Umpire lacks": ("Ad Soyad,Taraf,Birlik\nIan Roe,Allied,Dog Co\nUdo Falk,Axis,2. Zug", UNITS),
    "an unknown half": ("First name,Soyadı,Side\nIan,Roe,Allied\nUdo,Falk,Axis", TWO),
    "an unknown first half": ("Known as,Surname,Side\nIan,Roe,Allied\nUdo,Falk,Axis", TWO),
    "name and surname": ("Name,Surname,Side\nIan,Roe,Allied\nUdo,Falk,Axis", TWO),
    "halves in brackets": ("Your name [First],Your name [Last],Side\nIan,Roe,Allied\nUdo,Falk,Axis", TWO),
    "a middle name": ("First name,Second name,Last name,Side\nIan,Tom,Roe,Allied\nUdo,,Falk,Axis", TWO),
    "the form's own name is anonymous": (
        "Id,Email,Name,Your full name,Side\n1,anonymous,anonymous,Ian Roe,Allied\n2,anonymous,anonymous,Udo Falk,Axis",
        TWO,
    ),
    "the same heading twice": ("Name,Name,Side\n,Ian Roe,Allied\n,Udo Falk,Axis", TWO),
    "a branch for each side": (
        "Name,Side,Which Allied unit?,Which Axis unit?\nIan Roe,Allied,Dog Co,\nUdo Falk,Axis,,2. Zug",
        UNITS,
    ),
    "a passport": ("Name,Nationality,Impression\nIan Roe,German,British\nUdo Falk,British,German", TWO),
    "a passport and a ticket": ("Name,Nation,Ticket\nIan Roe,German,Allies (adult)\nUdo Falk,Polish,Axis (adult)", TWO),
    "sides with more words": ("Name,Side\nIan Roe,US Airborne\nUdo Falk,German infantry - £25", TWO),
    "a spectator": ("Name,Ticket type\nIan Roe,Allied forces\nUdo Falk,Axis forces\nMay Roe,Spectator", f"{TWO}; !4"),
    "a tick for each side": ("Name,Allied,Axis\nIan Roe,x,\nUdo Falk,,x", TWO),
    "a medic's ticket": ("Name,Ticket\nIan Roe,Allied Medic\nUdo Falk,Axis", "Ian Roe/allied/medic; Udo Falk/axis"),
    "a medic by question": (
        'Name,Side,Will you be portraying a medic this weekend?\nIan Roe,Allied,"Yes, I will"\nUdo Falk,Axis,No',
        "Ian Roe/allied/medic; Udo Falk/axis",
    ),
    "medical conditions": ("Name,Side,Any medical conditions?\nIan Roe,Allied,Yes\nUdo Falk,Axis,No", TWO),
    "roles as an impression": (
        "Name,Side,Impression\nIan Roe,Allied,Combat medic\nUdo Falk,Axis,Infantry\nJan Alt,Axis,Cook",
        "Ian Roe/allied/medic; Udo Falk/axis; !4",
    ),
    "an age group": ("Name,Side,Age group,Unit price\nIan Roe,Allied,Adult,25\nUdo Falk,Axis,Junior,10", TWO),
    "a name in character": (
        "Name (impression),Name (out of character),Side\nJoe Doe,Ian Roe,Allied\nHans Hof,Udo Falk,Axis",
        TWO,
    ),
    "both halves in one heading": ("Vor- und Nachname,Seite\nIan Roe,US 101st Airborne\nUdo Falk,Heer", TWO),
    "what he drives": (
        "Name,Side,Which vehicle?,Vehicle class\nIan Roe,Allied,Willys,Jeep\nUdo Falk,Axis,BMW,Motorcycle",
        TWO,
    ),
}

CANCELLED = {
    "a tick": "Name,Side,Cancelled?\nIan Roe,Allied,\nJan Alt,Axis,TRUE\nUdo Falk,Axis,FALSE",
    "a date": "Name,Side,Cancellation date\nIan Roe,Allied,\nJan Alt,Axis,2027-01-05\nUdo Falk,Axis,",
    "an answer": "Name,Side,Will you be attending?\nIan Roe,Allied,Yes\nJan Alt,Axis,No\nUdo Falk,Axis,Yes",
    "an invitation": "Name,Side,RSVP\nIan Roe,Allied,Going\nJan Alt,Axis,Can't go\nUdo Falk,Axis,Maybe",
    "a payment": "Name,Side,Payment\nIan Roe,Allied,Unpaid\nJan Alt,Axis,Refunded\nUdo Falk,Axis,Partially refunded",
    "a note": "Name,Side,Notes\nIan Roe,Allied,Late\nJan Alt,Axis,CANCELLED 5 Jan\nUdo Falk,Axis,",
    "a waiting list": "Name,Side,Status\nIan Roe,Allied,Confirmed\nJan Alt,Axis,Waitlisted\nUdo Falk,Axis,Deposit",
    "a section": "Name,Side\nIan Roe,Allied\nUdo Falk,Axis\n\nCancelled,\nJan Alt,Axis",
    "beside the name": "Name,Side\nIan Roe,Allied\nJan Alt (cancelled),Axis\nUdo Falk,Axis",
    "not the dinner": "Name,Side,Attending the dinner?,Photos\nIan Roe,Allied,No,Declined\nUdo Falk,Axis,Yes,Accepted",
}

LAYOUTS = {
    "a heading and a table for each side": (
        "Allied forces\nName,Unit\nIan Roe,Dog Co\n\nAxis forces\nName,Unit\nUdo Falk,2. Zug",
        UNITS,
    ),
    "sides and units as headings": (
        "No,Name\n--- ALLIES ---,\nDog Co,\n1,Ian Roe\n--- AXIS ---,\n2. Zug,\n1,Udo Falk",
        UNITS,
    ),
    "units as headings": (
        "Name,Side\nGreen Howards,\nIan Roe,Allied\n2. Zug,\nUdo Falk,Axis",
        "Ian Roe/allied/Green Howards; Udo Falk/axis/2. Zug",
    ),
    "one column": ("Name\nAllied\nIan Roe\nGerman\nUdo Falk", TWO),
    "a heading with both": ("Name,Role\nAllied - Dog Co,\nIan Roe,Soldier\nAxis: 2. Zug,\nUdo Falk,Soldier", UNITS),
    "a unit's own form": ("Unit:,Dog Co\nSide:,Allied\n\nName,Rank\nIan Roe,Pvt", "Ian Roe/allied/Dog Co"),
    "totals": ("Name,Side,Paid\nIan Roe,Allied,25\nUdo Falk,Axis,25\nTotal,,50", TWO),
    "a second list in German": (
        "Name,Side,Unit\nIan Roe,Allied,Dog Co\nEinheit,Name,Seite\n2. Zug,Udo Falk,Achse",
        UNITS,
    ),
    "a second list with more columns": (
        "Name,Side\nIan Roe,Allied\n\nUnit,Surname,First name,Side\n2. Zug,Falk,Udo,Axis",
        "Ian Roe/allied; Udo Falk/axis/2. Zug",
    ),
    "groups above the headings": (
        "Reenactor,,,Emergency contact,\nName,Side,Unit,Name,Number\nIan Roe,Allied,Dog Co,May Roe,5551234567\n"
        "Udo Falk,Axis,2. Zug,Eva Falk,5559876543",
        UNITS,
    ),
    "a survey's two rows": (
        "Respondent ID,Your details,,Which side?\n,First name,Last name,Response\n"
        "11822334455,Ian,Roe,Allied\n11822334466,Udo,Falk,Axis",
        TWO,
    ),
    "beside one another under their sides": (
        "ALLIED,,,AXIS,\nName,Unit,,Name,Unit\nIan Roe,Dog Co,,Udo Falk,2. Zug",
        UNITS,
    ),
    "beside one another with no gap": ("Name,Side,Name,Side\nIan Roe,Allied,Udo Falk,Axis", TWO),
    "a column for each side": (
        "Allies,Axis\nIan Roe,Udo Falk\nBen Ash,",
        "Ian Roe/allied; Ben Ash/allied; Udo Falk/axis",
    ),
    "dittos in words": (
        "Name,Side,Unit\nIan Roe,Allied,Dog Co\nBen Ash,ditto,same as above\nCy Fry,'',do.",
        "Ian Roe/allied/Dog Co; Ben Ash/allied/Dog Co; Cy Fry/allied/Dog Co",
    ),
    "dittos that swallow a row": (
        'Name,Side,Unit\nIan Roe,Allied,\nBen Ash,Allied,"\nCy Fry,Allied,"',
        "Ian Roe/allied; !3",
    ),
    "each line in quotation marks": ('"Name;Side"\n"Ian Roe;Allied"\n"Udo Falk;Axis"', TWO),
    "a chat message": ("```csv\nname,side\nIan Roe,Allied\nUdo Falk,Axis\n```", TWO),
    "a web page": (
        '<meta charset="utf-8"><h1>Entries</h1><table><tr><td>Name<td>Side<td>Unit<tr><td><b>Ian</b>&nbsp;Roe'
        '<td rowspan="2">Allied<td>Dog Co<tr><td>Ben Ash<td>Fox Co</table>',
        "Ian Roe/allied/Dog Co; Ben Ash/allied/Fox Co",
    ),
    "Excel's old XML": (
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="Axis"><Table><Row><Cell><Data ss:Type="String">Name</Data>'
        '</Cell><Cell ss:Index="3"><Data>Unit</Data></Cell></Row><Row><Cell><Data>Udo Falk</Data></Cell><Cell/>'
        "<Cell><Data>2. Zug</Data></Cell></Row></Table></Worksheet></Workbook>",
        "Udo Falk/axis/2. Zug",
    ),
}

WORKBOOKS = {
    "nations as sheets": (lambda: xlsx(Notes="Bring water", US="Name\nIan Roe", German="Name\nUdo Falk"), TWO),
    "units as sheets": (
        lambda: xlsx(**{"Dog Co": "Name,Side\nIan Roe,US", "2. Zug": "Side,Name\nAxis,Udo Falk"}),
        UNITS,
    ),
    "the units first": (
        lambda: xlsx(
            Units="Unit,Side,Contact name\nDog Co,Allied,Al Day\n2. Zug,Axis,Ole Ek",
            Entries="Name,Side,Unit\nIan Roe,Allied,Dog Co\nUdo Falk,Axis,2. Zug",
        ),
        UNITS,
    ),
    "units under Name": (
        lambda: xlsx(A="Name,Side\nDog Co,US\n2. Zug,Axis", B="Name,Side\nIan Roe,Allied\nUdo Falk,Axis"),
        TWO,
    ),
    "helpers on an unnamed sheet": (
        lambda: xlsx(Sheet1="Name,Job,Mobile\nAl Day,Gate,555", Sheet2="Name,Side\nIan Roe,Allied\nUdo Falk,Axis"),
        TWO,
    ),
    "extracts of the whole": (
        lambda: xlsx(Allied="Name\nIan Roe", Axis="Name\nUdo Falk", All="Name,Side\nIan Roe,Allied\nUdo Falk,Axis"),
        TWO,
    ),
    "last year and the cancelled": (
        lambda: xlsx(
            **{"2026": "Name,Side\nAl Day,US", "2027": "Name,Side\nIan Roe,US\nUdo Falk,Axis"},
            Cancelled="Name,Side\nJan Alt,Axis",
        ),
        TWO,
    ),
    "people and vehicles": (
        lambda: xlsx(People="Name,Side\nIan Roe,US", Vehicles="Name,Side,Type\nIron Maiden,US,Tank"),
        "Ian Roe/allied; Iron Maiden/allied/vehicle",
    ),
    "a merged banner": (
        lambda: xlsx(["A2:B2"], List="Name,Side\nGreen Howards\nIan Roe,British"),
        "Ian Roe/allied/Green Howards",
    ),
    "merged headings": (
        lambda: xlsx(["A1:B1", "C1:C2"], List="Name,,Side\nLast,First\nRoe,Ian,US\nFalk,Udo,Axis"),
        TWO,
    ),
    "semicolons in column A": (
        lambda: saved(workbook([["Name;Side;Unit"], ["Ian Roe;US;Maquis", " Vercors"], ["Udo Falk;Axis;2. Zug"]])),
        "Ian Roe/allied/Maquis, Vercors; Udo Falk/axis/2. Zug",
    ),
}


@pytest.mark.parametrize(("text", "people"), [*HEADINGS.values(), *LAYOUTS.values()], ids=[*HEADINGS, *LAYOUTS])
def test_a_list_is_read_as_its_writer_meant(text, people):
    assert in_short(text) == people


@pytest.mark.parametrize(("make", "people"), WORKBOOKS.values(), ids=WORKBOOKS)
def test_a_workbook_is_read_as_its_writer_meant(make, people):
    assert in_short(make()) == people


@pytest.mark.parametrize("text", CANCELLED.values(), ids=CANCELLED)
def test_only_those_who_are_coming_go_in(text):
    assert in_short(text) == TWO


@pytest.mark.parametrize("cell", ["Jan-16", "16. Jan", "1/16/2027", "16.01.2027", "2027-01-16", "03-Mai", "16-janv."])
def test_a_unit_that_became_a_date_is_a_bad_row(cell):
    assert in_short(f"Name,Side,Unit\nIan Roe,US,{cell}") == "!2"


@pytest.mark.parametrize("cell", ["1-16", "2/506", "5 Mar", "3/5/1", "1./916", "May Company"])
def test_a_unit_may_look_a_little_like_a_date(cell):
    assert in_short(f"Name,Side,Unit\nIan Roe,US,{cell}") == f"Ian Roe/allied/{cell}"


@pytest.mark.parametrize("name", ["Micha? Nowak", "???? ??????", "RenÃ© Roy", "#NV", "#BEZUG!"])
def test_a_spoilt_name_is_a_bad_row(name):
    assert in_short(f"Name,Side\n{name},US\nUdo Falk,Axis") == "Udo Falk/axis; !2"
