"""Names that neither the tz database nor CLDR has, by the zone that they keep.

A name that is listed twice, or that is also a zone's or a country's, is ambiguous.
"""

PLACES = {
    "Africa/Cairo": "Alexandria, Giza",
    "Africa/Johannesburg": "Cape Town, Durban, Pretoria, Kapstadt, Le Cap, Ciudad del Cabo",
    "Africa/Lagos": "Abuja, Kano",
    "America/Argentina/Buenos_Aires": "La Plata, Mar del Plata",
    "America/Bahia": "Salvador",
    "America/Bogota": "Barranquilla, Cali, Medellín",
    "America/Caracas": "Maracaibo, Valencia",
    "America/Chicago": "Austin, Dallas, Houston, Kansas City, Memphis, Milwaukee, Minneapolis, "
    "Nashville, New Orleans, San Antonio, St Louis, Birmingham, Alabama, Arkansas, Illinois, Iowa, "
    "Kansas, Louisiana, Minnesota, Mississippi, Missouri, Nebraska, Oklahoma, Tennessee, Texas, "
    "Wisconsin",
    "America/Costa_Rica": "San José",
    "America/Denver": "Albuquerque, El Paso, Salt Lake City, Colorado, Idaho, Montana, "
    "New Mexico, Utah, Wyoming",
    "America/Edmonton": "Calgary, Alberta",
    "America/Guayaquil": "Quito",
    "America/Los_Angeles": "LA, Las Vegas, Portland, Sacramento, San Diego, San Francisco, "
    "San Jose, Seattle, California, Nevada, Oregon, Washington, Californie, Kalifornien, "
    "Калифорния, Сан-Франциско, カリフォルニア, サンフランシスコ, シアトル",
    "America/Manaus": "Amazonas",
    "America/Mexico_City": "CDMX, Guadalajara, Puebla",
    "America/New_York": "Atlanta, Baltimore, Boston, Charlotte, Cleveland, Miami, New York City, "
    "NYC, Orlando, Philadelphia, Pittsburgh, Washington, Washington DC, Connecticut, Florida, "
    "Georgia, Indiana, Kentucky, Maine, Maryland, Massachusetts, Michigan, New Jersey, "
    "North Carolina, Ohio, Pennsylvania, South Carolina, Tennessee, Virginia",
    "America/Phoenix": "Tucson, Arizona",
    "America/Santiago": "Santiago de Chile, Valparaíso",
    "America/Sao_Paulo": "Belo Horizonte, Brasília, Campinas, Curitiba, Florianópolis, Goiânia, "
    "Porto Alegre, Rio, Rio de Janeiro, Рио-де-Жанейро, リオデジャネイロ",
    "America/Toronto": "Ottawa, Quebec City, Ontario, Québec",
    "America/Vancouver": "Victoria, British Columbia",
    "Asia/Dubai": "Abu Dhabi",
    "Asia/Ho_Chi_Minh": "Hanoi, Ho Chi Minh City, Ханой, ハノイ",
    "Asia/Jakarta": "Bandung, Surabaya",
    "Asia/Karachi": "Islamabad, Lahore",
    "Asia/Kolkata": "Bangalore, Bengaluru, Bombay, Chennai, Delhi, Hyderabad, Mumbai, New Delhi, "
    "Pune, Nueva Delhi, Nova Délhi, Neu-Delhi, Дели, デリー",
    "Asia/Makassar": "Bali, Бали, バリ",
    "Asia/Qatar": "Doha",
    "Asia/Riyadh": "Jeddah, Mecca",
    "Asia/Seoul": "Busan, Korea, 釜山",
    "Asia/Shanghai": "Beijing, Chengdu, Guangzhou, Shenzhen, Tianjin, Wuhan, Peking, Pékin, "
    "Pequim, Пекин, 北京",
    "Asia/Tokyo": "Fukuoka, Kobe, Kyoto, Nagoya, Osaka, Sapporo, Yokohama, Осака, "
    "大阪, 京都, 名古屋, 横浜, 札幌, 福岡, 神戸, 仙台, 広島, 沖縄, 北海道, 東京都",
    "Asia/Yekaterinburg": "Chelyabinsk, Perm, Ufa, Пермь, Тюмень, Уфа, Челябинск",
    "Australia/Perth": "Western Australia",
    "Australia/Sydney": "New South Wales",
    "Europe/Amsterdam": "Rotterdam, The Hague, Holland, Holanda",
    "Europe/Berlin": "Bremen, Cologne, Dortmund, Dresden, Düsseldorf, Essen, Frankfurt, "
    "Frankfurt am Main, Hamburg, Hannover, Köln, Leipzig, München, Munich, Munique, Nürnberg, "
    "Stuttgart, Hambourg, Hamburgo, Гамбург, Мюнхен, フランクフルト, ミュンヘン",
    "Europe/Brussels": "Antwerp, Liège",
    "Europe/Istanbul": "Ankara, Izmir",
    "Europe/Kyiv": "Kharkiv, Lviv, Odesa, Львов, Одесса, Харьков",
    "Europe/Lisbon": "Porto",
    "Europe/London": "Birmingham, Bristol, Cardiff, Edinburgh, Glasgow, Leeds, Liverpool, "
    "Manchester, Britain, Great Britain, England, Northern Ireland, Scotland, Wales, Angleterre, "
    "Inglaterra, Großbritannien, Англия, 英国",
    "Europe/Madrid": "Barcelona, Barcelone, Bilbao, Córdoba, Málaga, Sevilla, Seville, Valencia, "
    "Zaragoza, Барселона, バルセロナ",
    "Europe/Moscow": "Kazan, Saint Petersburg, St Petersburg, Sankt Petersburg, "
    "Saint-Pétersbourg, San Petersburgo, São Petersburgo, Воронеж, Казань, Краснодар, "
    "Нижний Новгород, Петербург, Питер, Ростов-на-Дону, Санкт-Петербург, Сочи, СПб",
    "Europe/Paris": "Bordeaux, Lille, Lyon, Marseille, Nantes, Nice, Strasbourg, Toulouse",
    "Europe/Rome": "Milan, Milano, Mailand, Naples, Turin, Милан, ミラノ",
    "Europe/Vienna": "Graz, Salzburg",
    "Europe/Warsaw": "Kraków",
    "Europe/Zurich": "Basel, Bern, Geneva, Genève, Genf, Lausanne",
    "Pacific/Auckland": "Christchurch, Wellington",
    "Pacific/Honolulu": "Hawaii, ハワイ",
}

# Babel keeps only each country's formal name.
COUNTRIES = {
    "AE": "UAE, ОАЭ",
    "CZ": "Czech Republic",
    "GB": "UK",
    "RU": "РФ",
    "US": "US, USA, United States of America, EE. UU., EUA, США, アメリカ, 米国",
}

# Countries whose other zones are too small or too disputed to ask about.
MAIN_ZONES = {"CN": "Asia/Shanghai", "NZ": "Pacific/Auckland", "UA": "Europe/Kyiv"}

# These replace whatever CLDR means by the same letters.
ABBREVIATIONS = {
    "America/Chicago": "CST",
    "America/Halifax": "AST",
    "America/Argentina/Buenos_Aires": "ART",
    "America/St_Johns": "NST, NDT",
    "Africa/Johannesburg": "SAST",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Asia/Bangkok": "ICT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Jakarta": "WIB",
    "Asia/Jayapura": "WIT",
    "Asia/Karachi": "PKT",
    "Asia/Kolkata": "IST",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Kuala_Lumpur": "MYT",
    "Asia/Makassar": "WITA",
    "Asia/Manila": "PHT",
    "Asia/Riyadh": "AST",
    "Asia/Seoul": "KST",
    "Asia/Shanghai": "CST",
    "Asia/Singapore": "SGT",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Perth": "AWST",
    "Australia/Sydney": "ACT, AET, AEST, AEDT",
    "Europe/Dublin": "IST",
    "Europe/Moscow": "MSK, МСК, московское время",
    "Pacific/Auckland": "NZT, NZST, NZDT",
    "UTC": "UTC, GMT, Z, Zulu, Coordinated Universal Time",
}
