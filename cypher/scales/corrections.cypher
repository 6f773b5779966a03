// What people said of words on the scales of a language.
MATCH (correction:ScaleCorrection {lang: $lang})
RETURN correction.scale AS scale, correction.form AS form, correction.value ORDER BY scale, form
