export default {
  notice_sheetRows: "O arquivo tem mais de 100.000 linhas.",
  notice_sheetBytes: "O arquivo tem mais de 50 MB.",
  notice_sheetUnpacked: "Descompactado, o arquivo tem mais de 50 MB.",
  notice_sheetSplit: "Divida-o em arquivos menores.",
  notice_sheetOld: "O arquivo é um .xls antigo ou tem senha. Salve-o como xlsx ou CSV, sem senha.",
  notice_sheetArchive: "O arquivo é compactado, mas não é um xlsx. Salve-o como xlsx ou CSV.",
  notice_sheetDamaged: "A planilha está danificada. Abra-a em um programa de planilhas e salve de novo.",
  notice_sheetEncoding: 'O texto do arquivo não é válido na codificação {name}. Salve-o como "CSV UTF-8" ou como xlsx.',
  notice_sheetQuote: "A linha {row} tem aspas que não fecham, ou texto depois das que fecham.",
  notice_sheetNoRows: "O arquivo não tem linhas abaixo do cabeçalho, na linha {row}.",
  notice_sheetLong: "A linha {row} tem mais células que o cabeçalho. Ponha entre aspas o valor que contém o separador.",
  notice_sheetShort: "A linha {row} termina antes da coluna {name}. Complete-a ou exclua-a.",
  notice_sheetBlank: "A linha {row} está vazia em todas as colunas da rotina. Preencha-a ou exclua-a.",
  notice_sheetUnits: "A linha {row} parece uma linha de unidades. Exclua-a.",
  notice_sheetTotals:
    "A linha {row} parece uma linha de totais. Exclua-a, ou mova-a para cima se ela deve ser lançada.",
  notice_sheetError: "Na linha {row}, {name} contém o erro {value}.",
  notice_sheetFormula: "Na linha {row}, {name} contém uma fórmula que nunca foi calculada.",
  notice_sheetNoDate:
    "Na linha {row}, {name} é {text}, que não é uma data com ano de quatro dígitos. Escreva-a como 2024-01-31.",
  notice_sheetMixed:
    "Na linha {row}, {name} é {text}, com o dia primeiro, mas a linha {other} tem o mês primeiro. Escreva as datas como 2024-01-31.",
  notice_sheetAmbiguous:
    "Na linha {row}, {name} é {text}, uma data ambígua: pode ser {one} ou {other}. Escreva uma das duas.",
  notice_sheetAmbiguousNumber: "Na linha {row}, {name} é {text}, um número ambíguo. Escreva {one} ou {other}.",
  notice_sheetMergedHeader: "A linha {row} está mesclada com o cabeçalho. Deixe o cabeçalho em uma só linha.",
  notice_sheetOnlyMerged:
    "A linha {row} só tem células mescladas nas colunas da rotina. Desfaça a mesclagem ou exclua a linha.",
};
