export default {
  notice_sheetRows: "O arquivo tem mais de 100.000 linhas.",
  notice_sheetBytes: "O arquivo tem mais de 50 MB.",
  notice_sheetUnpacked: "Descompactado, o arquivo tem mais de 50 MB.",
  notice_sheetSplit: "Divida-o em arquivos menores.",
  notice_sheetDamaged: "A planilha está danificada. Abra-a em um programa de planilhas e salve de novo.",
  notice_sheetEncoding: 'O texto do arquivo não é válido na codificação {name}. Salve-o como "CSV UTF-8" ou como xlsx.',
  notice_sheetQuote: "A linha {row} tem aspas que não fecham, ou texto depois das que fecham.",
  notice_sheetNoRows: "O arquivo não tem linhas abaixo do cabeçalho, na linha {row}.",
  notice_sheetLong: "A linha {row} tem mais células que o cabeçalho. Ponha entre aspas o valor que contém o separador.",
  notice_sheetShort: "A linha {row} termina antes da coluna {name}. Complete-a ou exclua-a.",
  notice_sheetError: "Na linha {row}, {name} contém o erro {value}.",
  notice_sheetFormula: "Na linha {row}, {name} contém uma fórmula que nunca foi calculada.",
  notice_sheetMixed:
    "Na linha {row}, {name} é {text}, com o dia primeiro, mas a linha {other} tem o mês primeiro. Escreva as datas como 2024-01-31.",
  notice_sheetAmbiguous:
    "Na linha {row}, {name} é {text}, uma data ambígua: pode ser {one} ou {other}. Escreva uma das duas.",
  notice_sheetAmbiguousNumber: "Na linha {row}, {name} é {text}, um número ambíguo. Escreva {one} ou {other}.",
  notice_sheetMergedHeader: "A linha {row} está mesclada com o cabeçalho. Deixe o cabeçalho em uma só linha.",
  notice_sheetOnlyMerged:
    "A linha {row} só tem células mescladas nas colunas da rotina. Desfaça a mesclagem ou exclua a linha.",
  notice_sheetPassword: "A planilha tem senha. Salve uma cópia sem senha.",
  notice_sheetArchive: "O arquivo é compactado, mas não é um xlsx nem um ods. Salve-o como xlsx ou CSV.",
  notice_sheetNoText: "O arquivo não é uma planilha. Escolha um CSV, xlsx, xls ou ods.",
  notice_sheetNoHeader: "A linha {row} está vazia, então não pode ser o cabeçalho.",
  notice_sheetHeaderless: "Falta a coluna {name}, pois o arquivo parece não ter cabeçalho.",
  notice_sheetTotals:
    "A linha {row} parece uma linha de totais, mas não é a soma das linhas acima. Exclua-a, ou ponha-a em primeiro lugar se ela deve ser lançada.",
  notice_sheetMixedUnits:
    "Na linha {row}, {name} é {text}, mas uma linha anterior tem {other}. Só o número é lançado, então use uma única unidade.",
  notice_sheetHoldsError: "{name} contém o erro {value}.",
  notice_sheetShortened:
    "{name} é um número longo que um programa de planilhas abreviou, então os últimos dígitos se perderam. Escreva-o por inteiro, como texto.",
  notice_sheetNoDay: "{name} é {text}, um dia que não existe.",
  notice_sheetUnused: "A rotina não lança estas colunas: {names}.",
  notice_sheetLeftHidden: "As linhas ocultas ou filtradas ficam de fora: {rows}.",
  notice_sheetLeftTotals: "As linhas de totais ficam de fora: {rows}.",
  notice_sheetLeftNotes: "As linhas só com um título, uma observação ou unidades ficam de fora: {rows}.",
  notice_sheetNamesakes: "As linhas com nome de total, mas que não somam nada, são lançadas: {rows}.",
  notice_sheetReadAs:
    "Na linha {row}, {name} é {text}, que é lançado como {value}. As outras linhas são lidas do mesmo modo.",
  notice_sheetNotUnicode:
    'O arquivo não está em Unicode. Ele foi lido como {name}, o que dá {text}. Se isso estiver errado, salve-o como "CSV UTF-8".',
  notice_sheetWillFail: "Estas linhas não podem ser lançadas e vão falhar: {rows}.",
};
