"""A one-page PDF with lines of text."""


def pdf_of(*lines, size="595 842"):
    text = " ".join(f"({line}) Tj 0 -30 Td" for line in lines)
    return f"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 {size}] /Contents 4 0 R
  /Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
4 0 obj <<>> stream
BT /F 18 Tf 50 780 Td {text} ET
endstream endobj
trailer <</Root 1 0 R>>""".encode()
