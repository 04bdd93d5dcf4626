import { auditPage, forAuditor } from "./staff-page.js";

export const statementScreen = forAuditor(async () => auditPage("Statement"));
